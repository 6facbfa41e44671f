#pragma once

#include "app/cli/Arguments.h"
#include "app/publish/Export.h"

#include <QSet>

namespace stonecell::cli {

/// Where, and in which format, -o and --to say that results go.
class Output
{
public:
    /// An error is one of usage. The default format serves when neither option names one.
    static Result<Output> of(const Arguments &arguments, const QString &defaultFormat = {});

    bool isFolder() const { return m_path.endsWith(u'/'); }
    bool needsPainter() const { return m_format.isPainted() || m_hasAssets; }
    bool isStandardOutput() const { return m_path == u"-"; }

    /// Writes the content that came from an input, reports what goes wrong, and returns the exit status.
    int write(const QString &input, const Reading &reading, const Options &options, const Painter *painter);

private:
    Result<QStringList> deliver(const QString &input, const QByteArrayList &files, bool holdsAll);

    QString m_path;
    ExportFormat m_format;
    QSet<QString> m_written;
    bool m_hasAssets = false;
};

} // namespace stonecell::cli
