key <- matrix(c(1, 0, 0,
                0, 0, 1,
                0, 0, 1), nrow = 3, byrow = TRUE)
lock <- matrix(c(1, 1, 1,
                 1, 1, 0,
                 1, 1, 0), nrow = 3, byrow = TRUE)
