#pragma once

#include "core/catalog/Content.h"

namespace stonecell {

struct Reading
{
    ContentPtr content;
    QString encoding;
    QString format; ///< filled in by the catalog, unless the reader knows better
    bool hasWarnings = false;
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
    std::function<Result<Reading>(const QByteArray &, const Options &, Warnings &)> read;
    /// Takes only content of the format's own kind.
    std::function<Result<QByteArray>(const Content &, const Options &, Warnings &)> write;
    bool isEmbeddable = false; ///< whether other text may surround it
    bool holdsFigures = false; ///< rather than a whole document
    bool holdsCellSize = false;
    bool holdsEverything = false; ///< so that Save can write it
    bool hasFragments = false;    ///< to paste into a document of the user's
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
};

} // namespace stonecell
