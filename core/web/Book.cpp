#include "core/web/Book.h"

#include "core/page/PrintedText.h"
#include "core/scene/Pixels.h"
#include "core/web/CssRule.h"
#include "core/web/HtmlText.h"
#include "core/web/Svg.h"

#include <QCryptographicHash>
#include <QHash>
#include <QUrl>
#include <QUuid>

#include <span>

namespace stonecell {
namespace {

/// Readers that are built on MuPDF paint every gradient black, and so every stone.
Scene inPlainColors(Scene scene)
{
    const auto flatten = [](Fill &fill) { fill = {.color = fill.mainColor(), .image = fill.image}; };
    flatten(scene.background);
    for (Glyph &glyph : scene.glyphs) {
        for (Shape &shape : glyph.shapes) {
            if (auto *box = std::get_if<BoxShape>(&shape)) {
                flatten(box->fill);
                box->shadow = {};
            }
        }
    }
    return scene;
}

struct ContentsEntry
{
    QString title;
    QString target;
    int level = 1;
};

/// Each entry holds those of deeper levels that follow it.
Html contentsList(std::span<const ContentsEntry> entries)
{
    Html items;
    for (auto entry = entries.begin(); entry != entries.end();) {
        const auto next = std::find_if(entry + 1, entries.end(),
                                       [entry](const ContentsEntry &one) { return one.level <= entry->level; });
        items += Html::line(u"li", {},
                            Html::element(u"a", {{u"href", entry->target}}, Html::text(entry->title))
                                + contentsList({entry + 1, next}));
        entry = next;
    }
    return items.isEmpty() ? items : Html::lines(u"ol", {}, items);
}

QByteArray xmlFile(const Html &root)
{
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + root.toUtf8();
}

class BookWriter final : public HtmlText
{
public:
    explicit BookWriter(const Page &page) : HtmlText(true), m_page(page), m_printed(printedText(page)) {}

    QList<BookFile> files();

private:
    using Kind = TextNode::Kind;

    Html diagram(const TextNode &node) override;
    Html stone(const TextNode &node) override;
    int widthOf(const TextNode &diagram) const override;
    QString imageSource(const QString &address) override;
    QString idOf(const QString &anchor) const override { return m_targets.value(anchor).section(u'#', 1); }
    QString targetOf(const QString &address) const override;

    static QString chapterFile(qsizetype index) { return u"chapter-%1.xhtml"_s.arg(index + 1); }
    std::vector<TextNode> takeChapters();
    QList<ContentsEntry> contentsOf(std::vector<TextNode> &chapters);
    Html header() const;
    QByteArray document(const QString &title, const Html &body) const;
    QString pictureOf(const Figure &figure);
    QString add(const QString &path, const QString &mimeType, const QByteArray &bytes, const QString &properties = {});
    QByteArray package(const Html &spine) const;

    const Page &m_page;
    const Language &m_say = m_page.language;
    PrintedText m_printed;
    QHash<QString, QString> m_targets; ///< by their anchors
    QHash<QByteArray, QString> m_pictures;
    QList<BookFile> m_files;
    Html m_manifest;
};

QList<BookFile> BookWriter::files()
{
    std::vector<TextNode> chapters = takeChapters();
    const QList<ContentsEntry> contents = contentsOf(chapters);
    Html spine;
    for (size_t i = 0; i < chapters.size(); ++i) {
        const bool isTitled = i > 0 && chapters[i].children.front().kind == Kind::Heading;
        const QString title = isTitled ? chapters[i].children.front().plainText().trimmed() : QString();
        const QByteArray text =
            document(title.isEmpty() ? m_page.title : title, (i == 0 ? header() : Html()) + write(chapters[i]));
        const QString path = add(chapterFile(qsizetype(i)), u"application/xhtml+xml"_s, text);
        spine += Html::closed(u"itemref", {{u"idref", path}}) + Html::newline();
    }
    const Html navigation =
        Html::lines(u"nav", {{u"epub:type", u"toc"_s}},
                    Html::line(u"h2", {}, Html::text(m_say("Contents|of a book"))) + contentsList(contents));
    add(u"contents.xhtml"_s, u"application/xhtml+xml"_s, document(m_page.title, navigation), u"nav"_s);
    add(u"book.css"_s, u"text/css"_s, cssText(fixedCss(u"book"_s)).toUtf8());

    const Html root = Html::closed(
        u"rootfile", {{u"full-path", u"book/package.opf"_s}, {u"media-type", u"application/oebps-package+xml"_s}});
    const Html container = Html::lines(
        u"container", {{u"version", u"1.0"_s}, {u"xmlns", u"urn:oasis:names:tc:opendocument:xmlns:container"_s}},
        Html::line(u"rootfiles", {}, root));
    return QList<BookFile>{{u"mimetype"_s, "application/epub+zip"},
                           {u"META-INF/container.xml"_s, xmlFile(container)},
                           {u"book/package.opf"_s, package(spine)}}
           + m_files;
}

/// The first has the title, and whatever comes before a heading. Readers are slow with long files, so those are cut.
std::vector<TextNode> BookWriter::takeChapters()
{
    constexpr size_t mostPieces = 200;
    const auto isHeading = [](const TextNode &node) { return node.kind == Kind::Heading; };
    std::vector<TextNode> chapters{TextNode{.kind = Kind::Document}};
    for (TextNode &piece : m_printed.text.children) {
        const std::vector<TextNode> &open = chapters.back().children;
        const bool hasBegun = chapters.size() > 1 || !open.empty() || !header().isEmpty();
        if ((isHeading(piece) && piece.number == 1 && hasBegun)
            || (open.size() >= mostPieces && !isHeading(open.back())))
            chapters.push_back({.kind = Kind::Document});
        chapters.back().children.push_back(std::move(piece));
    }
    return chapters;
}

/// It also gives each anchor its target. A record has no headings, and lists its figures instead.
QList<ContentsEntry> BookWriter::contentsOf(std::vector<TextNode> &chapters)
{
    QList<ContentsEntry> entries;
    if (!header().isEmpty())
        entries.append({m_page.title, chapterFile(0), std::numeric_limits<int>::max()});
    bool isInAnswers = false;
    int figureLevel = 1;
    for (size_t i = 0; i < chapters.size(); ++i) {
        forEachNode(chapters[i], [&](TextNode &node) {
            isInAnswers = isInAnswers || node.anchor == answersAnchor;
            const bool isHeading = node.kind == Kind::Heading && node.number <= deepestInContents;
            const bool isFigure = node.kind == Kind::Diagram && !m_page.post && !isInAnswers;
            if (isFigure && node.anchor.isEmpty())
                node.anchor = u"~figure%1"_s.arg(node.number);
            if (node.anchor.isEmpty())
                return;
            const QString target = u"%1#a%2"_s.arg(chapterFile(qsizetype(i))).arg(m_targets.size() + 1);
            m_targets.insert(node.anchor, target);
            const QString title = (isFigure ? m_printed.figures[node.number].caption : node.plainText()).simplified();
            figureLevel = isHeading ? 2 : figureLevel;
            if ((isHeading || isFigure) && !title.isEmpty())
                entries.append({title, target, isHeading ? node.number : figureLevel});
        });
    }
    return entries.isEmpty() ? QList<ContentsEntry>{{m_page.title, chapterFile(0)}} : entries;
}

Html BookWriter::header() const
{
    if (m_page.post && !m_page.post->showsTitle)
        return {};
    Html html = Html::line(u"h1", {}, Html::text(m_page.title));
    for (const QString &detail : m_page.post ? m_page.details : QStringList{m_page.details.join(u"\u00a0· ")})
        html += detail.isEmpty() ? Html() : Html::line(u"p", {}, Html::text(detail));
    return Html::lines(u"header", {}, html);
}

QByteArray BookWriter::document(const QString &title, const Html &body) const
{
    const QString language = languageCodeOf(m_page);
    const Html head = Html::line(u"title", {}, Html::text(title))
                      + Html::closed(u"link", {{u"rel", u"stylesheet"_s}, {u"href", u"book.css"_s}});
    return xmlFile(Html::lines(u"html",
                               {{u"xmlns", u"http://www.w3.org/1999/xhtml"_s},
                                {u"xmlns:epub", u"http://www.idpf.org/2007/ops"_s},
                                {u"lang", language},
                                {u"xml:lang", language}},
                               Html::lines(u"head", {}, head) + Html::lines(u"body", {}, body)));
}

Html BookWriter::diagram(const TextNode &node)
{
    const Figure &figure = m_printed.figures[node.number];
    const Html picture = Html::closed(u"img", {{u"src", pictureOf(figure)}, {u"alt", figure.description}});
    Html caption;
    if (!figure.caption.isEmpty())
        caption += Html::element(u"b", {}, Html::text(figure.caption));
    if (!figure.notes.isEmpty())
        caption.add(Html::element(u"small", {}, Html::text(figure.notes.join(m_say.semicolon()))), u" "_s);
    const Html framed =
        Html::line(u"figure", {}, picture + (caption.isEmpty() ? caption : Html::element(u"figcaption", {}, caption)));
    return Html::lines(u"div", {{u"class", u"stonecell-diagram"_s}, {u"id", idOf(node.anchor)}},
                       framed + childrenOf(node));
}

Html BookWriter::stone(const TextNode &node)
{
    const Figure &figure = m_printed.figures[node.number];
    return Html::closed(u"img",
                        {{u"class", u"stonecell-stone"_s}, {u"src", pictureOf(figure)}, {u"alt", figure.description}});
}

int BookWriter::widthOf(const TextNode &diagram) const
{
    constexpr int narrowest = 160;
    const Scene &scene = m_printed.figures[diagram.number].scene;
    return std::max(narrowest, PixelGrid(scene, scene.cellSize).size().width());
}

QString BookWriter::pictureOf(const Figure &figure)
{
    const QByteArray svg = svgPicture({{.scene = inPlainColors(figure.scene), .description = figure.description}},
                                      figure.isInline || figure.caption.isEmpty() ? m_page.title : figure.caption,
                                      m_say, SvgText::SelfContained);
    if (!m_pictures.contains(svg))
        m_pictures.insert(svg, add(u"diagram-%1.svg"_s.arg(m_pictures.size() + 1), u"image/svg+xml"_s, svg));
    return m_pictures[svg];
}

QString BookWriter::imageSource(const QString &address)
{
    const PostImage image = m_page.post->images[address];
    const QString extension = image.mimeType.section(u'/', 1).section(u'+', 0, 0);
    if (!m_pictures.contains(image.bytes)) {
        const QString path = u"image-%1.%2"_s.arg(m_pictures.size() + 1).arg(extension);
        m_pictures.insert(image.bytes, add(path, image.mimeType, image.bytes));
    }
    return m_pictures[image.bytes];
}

/// A book has no neighbours that a relative address could lead to.
QString BookWriter::targetOf(const QString &address) const
{
    if (address.startsWith(u'#'))
        return m_targets.value(address.sliced(1));
    const QUrl url(address);
    const bool isWhole = url.isValid() && (url.scheme() == u"mailto" ? !url.path().isEmpty() : !url.host().isEmpty());
    return isWhole && !url.isRelative() ? QString::fromLatin1(url.toEncoded()) : QString();
}

/// Returns the path, which is also the file's id.
QString BookWriter::add(const QString &path, const QString &mimeType, const QByteArray &bytes,
                        const QString &properties)
{
    m_files.append({u"book/"_s + path, bytes});
    m_manifest +=
        Html::closed(u"item", {{u"id", path}, {u"href", path}, {u"media-type", mimeType}, {u"properties", properties}})
        + Html::newline();
    return path;
}

/// The same input gives the same bytes, so the identifier stands for the content, and the time is a fixed one.
QByteArray BookWriter::package(const Html &spine) const
{
    QCryptographicHash content(QCryptographicHash::Sha1);
    for (const BookFile &file : m_files)
        content.addData(file.bytes);
    const QString identifier =
        u"urn:uuid:"_s + QUuid::createUuidV5(QUuid(), content.result()).toString(QUuid::WithoutBraces);
    const auto property = [](const QString &name, const QString &value) {
        return Html::line(u"meta", {{u"property", name}}, Html::text(value));
    };
    Html metadata = Html::line(u"dc:identifier", {{u"id", u"identifier"_s}}, Html::text(identifier))
                    + Html::line(u"dc:title", {}, Html::text(m_page.title))
                    + Html::line(u"dc:language", {}, Html::text(languageCodeOf(m_page)))
                    + property(u"dcterms:modified"_s, u"2000-01-01T00:00:00Z"_s)
                    + property(u"schema:accessibilityFeature"_s, u"alternativeText"_s);
    if (m_page.post && !m_page.post->author.isEmpty())
        metadata += Html::line(u"dc:creator", {}, Html::text(m_page.post->author));
    return xmlFile(
        Html::lines(u"package",
                    {{u"xmlns", u"http://www.idpf.org/2007/opf"_s},
                     {u"version", u"3.0"_s},
                     {u"unique-identifier", u"identifier"_s}},
                    Html::lines(u"metadata", {{u"xmlns:dc", u"http://purl.org/dc/elements/1.1/"_s}}, metadata)
                        + Html::lines(u"manifest", {}, m_manifest) + Html::lines(u"spine", {}, spine)));
}

} // namespace

QList<BookFile> bookFiles(const Page &page)
{
    return BookWriter(page).files();
}

} // namespace stonecell
