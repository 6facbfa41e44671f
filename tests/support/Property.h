#pragma once

#include <QStringList>

#include <functional>

// Property tests. RapidCheck draws the numbers, and shrinks a failure to a small one; it is slow to compile, so it
// stays behind these few functions. The seed is fixed, unless RC_PARAMS gives another: RC_PARAMS="seed=7".

namespace stonecell::test {

/// Whether the property holds for a few hundred draws. It returns what went wrong, or an empty string.
bool holds(const std::function<QString()> &property);

/// From `least` to `most`, both included. Only for use within a property.
int draw(int least, int most);

inline bool drawBool(int oneIn = 2)
{
    return draw(1, oneIn) == oneIn;
}

template<typename T>
T drawFrom(const QList<T> &choices)
{
    return choices[draw(0, int(choices.size()) - 1)];
}

/// A short text, rich in characters that mean something to some format.
QString drawText();

} // namespace stonecell::test
