SCHEMA = "CREATE TABLE products (name TEXT, cents INTEGER, published INTEGER)"


def published(db):
    rows = db.execute("SELECT name FROM products WHERE published ORDER BY name")
    return [name for (name,) in rows]
