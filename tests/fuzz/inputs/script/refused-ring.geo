A = Midpoint(B, B)
B = A + (1, 0)
