#pragma once

#include "app/cli/Commands.h"
#include "app/publish/Export.h"

namespace stonecell::cli {

struct Input
{
    QString source; ///< a path, "-" or "sample:NAME"
    QString stem;   ///< what its output is called within an output folder, without an extension
};

Input inputNamed(const QString &source);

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
    static Result<Output> of(const Arguments &arguments, const Painter *painter, const QString &defaultFormat = {});

    const QString &path() const { return m_path; }
    const Format &format() const { return *m_format; }
    void setFormat(const Format &format) { m_format = &format; }
    const GivenOptions &options() const { return m_options; }
    /// It knows which of those have applied so far.
    OptionParser &parser() const { return *m_parser; }
    bool isFolder() const { return m_path.endsWith(u'/'); }
    bool isStandardOutput() const { return m_path == u"-"; }
    bool lacksPainter() const { return !m_painter && (m_format->isPainted() || m_options.contains(u"assets"_s)); }

    /// Tells a parser of the options that would apply to a board of this kind.
    void expect(const BoardKind &kind, OptionParser &parser) const;

    /// A post is read whole if the format can hold one and no option picks among its boards. Otherwise it gives those.
    Result<Reading> read(const QString &source, Warnings &warnings, const Job &job = {}) const;
    Result<Product> produce(const Input &input, const Reading &reading, Warnings &warnings, const Job &job = {}) const;
    Result<void> deliver(const Product &product) const;
    /// Both steps for a single input. It reports what goes wrong, and returns the exit status.
    int write(const QString &source, const Reading &reading) const;

    /// Writes the sheet that --stylesheet names, once every page has added to it, and returns the exit status.
    int finish() const;

private:
    QString m_path;
    const Format *m_format = nullptr; ///< of the first kind of board that has it
    const Painter *m_painter = nullptr;
    GivenOptions m_options;
    std::shared_ptr<OptionParser> m_parser;
    std::shared_ptr<SharedCss> m_sharedCss;
};

/// Adds the rules that the sheet lacks, so that earlier pages and the user's own rules keep working. Returns the exit
/// status.
int writeStylesheet(const QString &path, const SharedCss &css);

/// An error is one of usage.
Result<void> checkStylesheetPath(const Arguments &arguments);

} // namespace stonecell::cli
