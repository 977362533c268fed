import unittest

from billing.split import split


class Split(unittest.TestCase):
    def test_shares_add_up_and_a_refund_mirrors_its_bill(self):
        for cents in range(50):
            for people in range(1, 9):
                shares = split(cents, people)
                self.assertEqual(sum(shares), cents)
                self.assertEqual(shares, sorted(shares, reverse=True))
                self.assertLessEqual(max(shares) - min(shares), 1)
                self.assertEqual(split(-cents, people), [-share for share in shares])
