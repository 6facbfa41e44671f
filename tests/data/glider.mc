[M2] (Stonecell)
#R B36/S23
#G 12
#C Name: Glider
.*$..*$***$
4 0 0 0 1
5 2 0 0 2
6 3 0 3 0
