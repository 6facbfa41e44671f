[M2] (Stonecell)
#R B36/S23:T20,20
#G 12
#C Name: Glider
#C Author: Anon
#C Theme: book
#C A comment
$......*$.......*$.....***$
4 0 1 0 0
5 0 2 0 0
6 0 0 3 0
