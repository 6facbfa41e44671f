#pragma once

#include <QRegularExpression>

// Where the games of an SGF text start. The same few tests look at raw bytes, to recognise a file, and at decoded text,
// to read it.

namespace stonecell::go {

inline char16_t unitAt(QByteArrayView text, qsizetype at)
{
    return at < text.size() ? uchar(text[at]) : 0;
}

inline char16_t unitAt(QStringView text, qsizetype at)
{
    return at < text.size() ? text[at].unicode() : 0;
}

inline bool isUpper(char16_t unit)
{
    return unit >= u'A' && unit <= u'Z';
}

inline bool isLetter(char16_t unit)
{
    return isUpper(unit) || (unit >= u'a' && unit <= u'z');
}

template<typename Text>
qsizetype afterSpace(Text text, qsizetype at)
{
    // Pasted text has no-break and zero-width spaces. As bytes, the first is C2 A0.
    const auto isSpace = [](char16_t unit) {
        return QChar::isSpace(unit) || unit == 0x200b || unit == 0xfeff
               || (sizeof(typename Text::value_type) == 1 && unit == 0xc2);
    };
    while (isSpace(unitAt(text, at)))
        ++at;
    return at;
}

/// The length of the property id that starts here and is followed by a value; 0 if there is none.
template<typename Text>
qsizetype idLength(Text text, qsizetype at)
{
    qsizetype end = at;
    bool hasUpper = false;
    for (char16_t unit = unitAt(text, end); isLetter(unit) || (hasUpper && unit >= u'0' && unit <= u'9');
         unit = unitAt(text, ++end))
        hasUpper = hasUpper || isUpper(unit);
    return hasUpper && unitAt(text, afterSpace(text, end)) == u'[' ? end - at : 0;
}

/// Where the next game tree starts, or -1. A bracket in prose, or a wink, is not one.
qsizetype findTree(QStringView text, qsizetype from);

/// The start of a game as against a variation: its first node has what only a root has. It needs no tokens, so it also
/// serves before the text is decoded, and after damage. Group 1 is what it says of its encoding.
const QRegularExpression &rootPattern();

} // namespace stonecell::go
