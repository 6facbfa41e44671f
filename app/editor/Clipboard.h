#pragma once

#include "app/editor/Editor.h"
#include "app/publish/Export.h"

class QMimeData;

// Cut and Copy, for any editor, and the files that a paste brings.

namespace stonecell {

/// The paths among what is pasted or dropped.
QStringList localFiles(const QMimeData &data);

/// Puts an export on the clipboard: text as text, and a picture as a picture. It gives the export's warnings, or
/// nothing if the user cancels a slow one or has been told of a failure.
std::optional<Warnings> copyExport(QWidget *parent, const Result<Exportable> &chosen, const QString &documentName,
                                   bool addsPicture = false);

void cut(Editor &editor);
/// The selection, or else the document in its own format, with its picture for programs that would rather have that.
void copy(Editor &editor);
void copyAs(Editor &editor, const QString &formatName, bool addsPicture = false);

} // namespace stonecell
