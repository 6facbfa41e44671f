#pragma once

#include "app/editor/Document.h"

// A recovery file is one line of JSON that says where a document came from, and then the document as Save would write
// it.

namespace stonecell {

Result<QByteArray> recoveryBytes(const Content &content, const Origin &origin);

struct Recovered
{
    ContentPtr content;
    Origin origin; ///< Its bytes are the file's only if nothing has changed that since.
};

Result<Recovered> readRecovery(const QByteArray &bytes, const Job &job = {});

/// The name of the document in a recovery file, without reading all of it.
QString recoveryName(const QString &path);

} // namespace stonecell
