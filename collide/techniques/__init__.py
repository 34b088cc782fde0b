"""The collision techniques: numbers in, numbers out, one short file each.

A point or a vector is `(x, y)`, and a polygon is a `(k, 2)` array of its vertices. Read every
function as if it were given just one of each. The same lines also answer n questions at once,
because NumPy broadcasts: n points are `(n, 2)`, and n polygons are `(k, n, 2)`.

Most of them round as floats do. The verbs in `collide.queries` call them and make them exact.
"""
