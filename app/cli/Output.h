#pragma once

#include "app/cli/Arguments.h"
#include "app/cli/Inputs.h"
#include "app/publish/Export.h"
#include "core/catalog/Reading.h"

namespace stonecell::cli {

/// What one input has become, and where it is to go.
struct Product
{
    QString path; ///< before it is numbered for several files
    QByteArrayList files;
    QMap<QString, QByteArray> assets;
};

/// Where, and in which format, -o and --to say that results go. Threads can share it.
class Output
{
public:
    /// An error is one of usage. The default format serves when neither option names one.
    static Result<Output> of(const Arguments &arguments, const QString &defaultFormat = {});

    const QString &path() const { return m_path; }
    bool isFolder() const { return m_path.endsWith(u'/'); }
    bool needsPainter() const { return m_format->isPainted() || m_hasAssets; }
    bool isStandardOutput() const { return m_path == u"-"; }

    Result<Product> produce(const Input &input, const Reading &reading, const GivenOptions &options,
                            const Painter *painter, Warnings &warnings, const Job &job = {}) const;
    Result<void> deliver(const Product &product) const;

    /// Counts the options as used that apply to a board of this kind in the format.
    void expect(const BoardKind &kind, const GivenOptions &options) const;
    /// Fails for an option that has applied to nothing so far. `what` names the inputs.
    Result<void> checkOptions(const QString &what) const;
    OptionParser &parser() const { return *m_parser; }

    /// Both steps for a single input. It reports what goes wrong, and returns the exit status.
    int write(const QString &source, const Reading &reading, const GivenOptions &options, const Painter *painter) const;

    /// Writes the sheet that --stylesheet names, once every page has added to it, and returns the exit status.
    int finish() const;

private:
    QString m_path;
    const Format *m_format = nullptr; ///< of the first kind of board that has it
    bool m_hasAssets = false;
    std::shared_ptr<OptionParser> m_parser;
    QString m_sharedCssPath;
    std::shared_ptr<SharedCss> m_sharedCss;
};

/// Adds the rules that the sheet lacks, so that earlier pages and the user's own rules keep working. Returns the exit
/// status.
int writeStylesheet(const QString &path, const SharedCss &css);

/// An error is one of usage.
Result<void> checkStylesheetPath(const Arguments &arguments);

} // namespace stonecell::cli
