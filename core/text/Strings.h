#pragma once

#include <QCoreApplication>
#include <QString>

namespace stonecell {

using namespace Qt::StringLiterals;

/// The translation context of code that is not a QObject.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(stonecell)
};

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
