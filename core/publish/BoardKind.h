#pragma once

#include "core/io/Decoding.h"
#include "core/publish/Content.h"

namespace stonecell {

/// One game or diagram of an input.
struct Entry
{
    ContentPtr content; ///< With a fault, it is null or a stand-in that keeps the text.
    std::optional<Diagnostic> fault;
    QString format;      ///< if it is not that of the reader
    bool isWhole = true; ///< False if text around it was passed over without a warning.
};

/// A file that must lie beside a page: given bytes, or a JPEG picture of the top left of an element tree.
struct Asset
{
    QString name;
    QByteArray bytes;
    std::optional<Element> picture;
    int cellSize = 0;
    QSize size;
};

/// A notation of one kind of board. Any of its functions may be missing.
struct Format
{
    QString name;
    QString title;
    QStringList extensions; ///< the usual one first

    /// Looks at bytes in which ASCII stands for itself.
    std::function<bool(QByteArrayView)> recognises;
    /// Whether what it has recognised has other text around it, which may be another board that only quotes it.
    std::function<bool(QByteArrayView)> mayBeQuoted;
    /// Takes UTF-8.
    std::function<Result<QList<Entry>>(const QByteArray &, const Options &, Warnings &)> read;
    /// Takes only content of the format's own kind.
    std::function<Result<QByteArray>(const Content &, const Options &, Warnings &)> write;
    QStringList options; ///< the names of those that its writer heeds
    /// What undecoded bytes say of their own encoding.
    std::function<QList<DeclaredEncoding>(QByteArrayView)> declarations;
    bool isEmbeddable = false;    ///< whether other text may surround it
    bool holdsFigures = false;    ///< rather than a whole document
    bool holdsEverything = false; ///< so that Save can write it
    bool holdsSeveral = false;    ///< boards, one after another
    std::function<QList<Asset>()> assets;

    /// In place of `write`: it is the kind's publication with this board option set, as a web page or as a GIF.
    enum class Drawn { No, WebPage, Gif };
    Drawn drawn = Drawn::No;
    QString impliedOption;
};

/// An option that only one kind of board has.
struct BoardOption
{
    QString name;
    QString valueName; ///< empty for a switch
    QString help;
    QString syntax;         ///< a regular expression for the whole value
    QString exclusiveGroup; ///< At most one option of a group can be given.

    bool accepts(const QString &value) const;
};

/// A choice in the Publish panel. Each alternative stands for some board options; the first is the default.
struct PublishChoice
{
    struct Alternative
    {
        QString title;
        QMap<QString, QString> options;
        bool isTyped = false; ///< It has one option, whose value here is only an example for the user to change.
    };

    QString label;
    QList<Alternative> alternatives;
    bool isOnlyForDrawing = false;
    int printDefault = 0; ///< the alternative that printing starts with
};

struct Sample
{
    QString name;
    QString title;
    QString path;  ///< among the resources
    Options cover; ///< what its thumbnail shows
};

/// All that the catalog knows of one kind of board.
struct BoardKind
{
    QString name;
    QString title;
    QList<Format> formats; ///< The first is the one that Save usually writes.
    QList<BoardOption> options;
    QList<PublishChoice> choices;
    QList<Sample> samples;
    QStringList fenceTags; ///< of the Markdown blocks that hold its diagrams

    // The names of the options that apply to a drawing, to the words around one, to a description, and to the facts of
    // `info`.
    QStringList drawingOptions;
    QStringList proseOptions;
    QStringList describingOptions;
    QStringList factOptions;
    /// Refuses an option that another would leave without effect. It may be missing.
    std::function<Result<void>(const Options &)> checkTogether;
    /// Makes one content of several entries, if the kind has collections.
    std::function<ContentPtr(const QList<Entry> &)> join;
};

/// Null if the kind has no such format.
const Format *findFormat(const BoardKind &kind, const QString &name);

/// Fails for a value that is malformed, and for options that do not go together.
Result<void> checkBoardOptions(const BoardKind &kind, const Options &options);

/// The theme that a saved document is to remember: that of the options, or else its own.
Result<QString> themeToStore(const Options &options, const QString &own);

} // namespace stonecell
