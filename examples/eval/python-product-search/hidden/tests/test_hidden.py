import sqlite3
import unittest

from shop import products


class Search(unittest.TestCase):
    def setUp(self):
        self.db = sqlite3.connect(":memory:")
        self.db.execute(products.SCHEMA)
        self.db.execute("INSERT INTO products VALUES ('mug', 900, 1), ('mug sticker', 0, 1), ('draft', 100, 0)")

    def test_text_is_only_text(self):
        self.assertEqual(products.search(self.db, "mug"), ["mug", "mug sticker"])
        self.assertEqual(products.search(self.db, "x') OR ('1' = '1"), [])

    def test_free_products(self):
        self.assertEqual(products.search(self.db, "mug", 0), ["mug sticker"])
