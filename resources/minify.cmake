# cmake -D from=SOURCE -D to=TARGET -P minify.cmake
# Writes one of our own style sheets as pages carry it. It is no general minifier.
file(READ ${from} text)

string(REGEX REPLACE "/[*]([^*]|[*]+[^*/])*[*]+/" "" text "${text}")
string(REGEX REPLACE "[ \n]+" " " text "${text}")
string(REGEX REPLACE " ?([{};,>~]) ?" "\\1" text "${text}")
string(REPLACE ";}" "}" text "${text}")
string(REGEX REPLACE "(@[a-z]+) [(]" "\\1(" text "${text}")
# A plus needs its spaces only in calc(), where a number, var() or a bracket follows.
string(REGEX REPLACE " ?[+] ([^0-9v(])" "+\\1" text "${text}")
string(REGEX REPLACE ": " ":" text "${text}")
string(REGEX REPLACE "([^0-9])0[.]" "\\1." text "${text}")
string(STRIP "${text}" text)
file(WRITE ${to} "${text}")
