#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

#include <optional>

// The scripts of an old page, which write parts of it with document.write(). They are read, and never run.

namespace stonecell {

struct Written
{
    qsizetype start = 0; ///< in the page
    QByteArray text;     ///< a call as it stands, or the markup in a string
    bool isCall = false;
};

struct WritingScript
{
    qsizetype start = 0; ///< of the element
    qsizetype end = 0;
    /// Nothing if the script does anything but write strings and the results of those calls.
    std::optional<QList<Written>> output;
};

/// The scripts that call the function. The page may be in any encoding in which ASCII stands for itself.
QList<WritingScript> scriptsCalling(const QByteArray &page, const QByteArray &function);

/// The page with spaces in place of its HTML comments and of the comments in its scripts. A text with no script
/// element may be a script itself. Offsets stay as they were.
QString withoutPageComments(QStringView page);

} // namespace stonecell
