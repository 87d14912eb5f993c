import unittest

from p60059 import solution


class TestSolution(unittest.TestCase):
    def test_small_key(self):
        key = [[1, 1, 1], [1, 1, 0], [0, 0, 0]]
        lock = [[1, 1, 1, 1, 1], [1, 1, 1, 1, 1], [0, 1, 1, 1, 0], [1, 1, 0, 0, 0], [1, 1, 1, 1, 1]]
        self.assertEqual(solution(key, lock), False)


if __name__ == "__main__":
    unittest.main()
