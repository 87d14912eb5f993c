from lock_and_key import solution


def test_case_2():
    assert solution([[0, 1, 0], [0, 1, 1], [0, 0, 1]], [[1, 0, 0], [1, 1, 1], [1, 0, 1]]) == False
