#pragma once

#include <QCoreApplication>
#include <QString>

// String literals, translation, and small helpers for messages.

namespace stonecell {

using namespace Qt::StringLiterals;

/// The translation context of code that is not a QObject.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(stonecell)
};

/// Overwrites a part with spaces, but for its line ends, so that every place in the text stays as it was.
inline void blank(QString &text, qsizetype start, qsizetype length)
{
    for (qsizetype at = start; at < start + length; ++at) {
        if (text.at(at) != u'\n' && text.at(at) != u'\r')
            text[at] = u' ';
    }
}

/// A piece of the user's input, cut to a length that suits a message, in quotation marks.
inline QString quoted(QStringView text)
{
    constexpr qsizetype longest = 60;
    QString shown = text.left(longest).toString();
    for (QChar &character : shown) {
        if (character.category() == QChar::Other_Control)
            character = character.isSpace() ? u' ' : QChar(QChar::ReplacementCharacter);
    }
    return u'"' + shown + (text.size() > longest ? u"…\""_s : u"\""_s);
}

} // namespace stonecell
