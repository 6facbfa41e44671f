#pragma once

#include "core/io/Decoding.h"
#include "core/publish/Content.h"

// One way to read or write a board.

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

/// Any of its functions may be missing.
struct Format
{
    /// Who writes it: its own `write`, the maker of posts, or one of the back ends that draw a page.
    enum class Medium { Text, Post, WebPage, Svg, Png, Gif, Pdf, Epub };

    QString name;
    QString title;
    QStringList extensions; ///< the usual one first
    Abilities abilities;

    /// Looks at bytes in which ASCII stands for itself.
    std::function<bool(QByteArrayView)> recognises;
    /// Takes UTF-8.
    std::function<Result<QList<Entry>>(const QByteArray &, const Options &, Warnings &, const Job &)> read;
    /// Takes only content of the format's own kind.
    std::function<Result<QByteArray>(const Content &, const Options &, Warnings &, const Job &)> write;
    /// What undecoded bytes say of their own encoding.
    std::function<QList<DeclaredEncoding>(QByteArrayView)> declarations;
    bool isEmbeddable = false; ///< whether other text may surround it
    /// Whether what it has recognised has other text around it, which may be another board that only quotes it.
    std::function<bool(QByteArrayView)> mayBeQuoted;
    std::function<QList<Asset>()> assets;

    Medium medium = Medium::Text;
    QString mimeType;      ///< on the clipboard, if it is more than text
    QString impliedOption; ///< a switch of its board that choosing the format sets

    bool has(Abilities anyOf) const { return abilities.testAnyFlags(anyOf); }
    bool isWritable() const { return write || medium == Medium::Post || has(Ability::Drawing); }
    /// Each figure is a file of its own.
    bool isPicture() const { return has(Ability::Drawing) && !has(Ability::Prose); }
    /// It needs fonts and pixels, and is not text.
    bool isPainted() const { return medium >= Medium::Png; }
};

/// The formats in which every kind of board can be written.
const QList<Format> &commonFormats();

/// What each of the back ends can do.
Abilities abilitiesOf(Format::Medium medium);

} // namespace stonecell
