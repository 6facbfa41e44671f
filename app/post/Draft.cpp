#include "app/post/Draft.h"

#include "core/base/Lists.h"
#include "core/post/FrontMatter.h"
#include "core/post/PostImages.h"
#include "core/scene/Film.h"

#include <QBuffer>
#include <QDateTime>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>

#include <atomic>

namespace stonecell::post {
namespace {

/// No larger than a screen needs. Its pixel ratio tells how much smaller it has been made.
Result<QImage> decoded(const PostImage &file)
{
    constexpr QSize largest(1400, 1400);
    const auto fitted = [&](QSize size) {
        return size.scaled(size.boundedTo(largest), Qt::KeepAspectRatio).expandedTo({1, 1});
    };
    QImage image;
    QSize size;
    if (file.mimeType.contains(u"svg")) {
        QSvgRenderer vectors(file.bytes);
        size = vectors.defaultSize();
        image = vectors.isValid() && !size.isEmpty() ? QImage(fitted(2 * size), QImage::Format_ARGB32_Premultiplied)
                                                     : QImage();
        image.fill(Qt::transparent);
        if (QPainter painter; !image.isNull() && painter.begin(&image))
            vectors.render(&painter);
    } else {
        QBuffer buffer;
        buffer.setData(file.bytes);
        QImageReader reader(&buffer);
        reader.setAutoTransform(true);
        image = reader.read();
        size = image.size();
        if (!image.isNull())
            image = image.scaled(fitted(size), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    if (image.isNull())
        return failure(Tr::tr("this image cannot be drawn here, though a browser may show it"));
    image.setDevicePixelRatio(double(image.width()) / size.width());
    return image;
}

TextNode titleOf(const Post &post)
{
    using enum TextNode::Kind;
    const FrontMatter &front = post.front;
    TextNode title{.kind = Document, .line = 1, .lastLine = 3};
    title.children.push_back({.kind = Heading, .children = {TextNode{.text = front.title}}});
    for (const QString &detail : {front.subtitle, joinFilled({front.author, front.date}, u" · ")}) {
        if (!detail.isEmpty())
            title.children.push_back({.kind = Cell, .children = {TextNode{.text = detail}}});
    }
    return title;
}

class Drafter
{
public:
    Drafter(Draft &draft, const LinkScope &scope, const GivenOptions &look)
        : m_draft(draft), m_scope(scope), m_look(look)
    {}

    void addDiagram(const DiagramBlock &block);
    void addPiece(TextNode root);

private:
    qsizetype add(const Subject &subject, int line, const QString &link);
    qsizetype subjectOf(const TextNode &node);

    Draft &m_draft;
    const LinkScope &m_scope;
    const GivenOptions &m_look;
};

qsizetype Drafter::add(const Subject &subject, int line, const QString &link)
{
    if (!link.isEmpty() && !m_scope.folder.isEmpty())
        m_draft.linkedPaths.append(m_scope.pathOf(link));
    m_draft.subjects.append(subject);
    m_draft.lines.append(line);
    return m_draft.subjects.size() - 1;
}

void Drafter::addDiagram(const DiagramBlock &block)
{
    add({DiagramKey::of(block, m_scope, m_look, true)}, block.line, block.file());
}

/// -1 if it has none.
qsizetype Drafter::subjectOf(const TextNode &node)
{
    if (node.kind == TextNode::Kind::Diagram)
        return node.number;
    if (node.kind == TextNode::Kind::Stone)
        return add({DiagramKey::of(m_draft.post.stones[node.number], m_look, true)}, node.line, {});
    if (node.kind != TextNode::Kind::Image || isRemoteImage(node.address))
        return -1;
    const QString link = imageLink(node.address);
    const QFileInfo file(link.isEmpty() ? QString() : m_scope.find(link).value_or(QString()));
    const QString stamp = u"%1 %2"_s.arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch());
    return add({{.scope = m_scope, .fileStamp = stamp}, node.address, true}, node.line, link);
}

void Drafter::addPiece(TextNode root)
{
    Piece piece{std::move(root)};
    forEachNode(piece.node, [&](TextNode &node) {
        const int label = node.kind == TextNode::Kind::Diagram ? m_draft.post.diagrams[node.number].number : 0;
        if (const qsizetype subject = subjectOf(node); subject >= 0) {
            node.number = int(piece.subjects.size());
            piece.subjects.append(subject);
        }
        piece.look = qHashMulti(piece.look, int(node.kind), node.text, node.children.size(), node.number, label,
                                node.address, node.alignment.toInt(), node.isTight);
    });
    m_draft.pieces.append(std::move(piece));
}

} // namespace

size_t qHash(const Subject &subject, size_t seed)
{
    return qHashMulti(seed, subject.key, subject.address);
}

DrawingPtr draw(const Subject &subject, const Job &job)
{
    static std::atomic<quint64> lastSerial;
    auto drawing = std::make_shared<Drawing>();
    drawing->serial = ++lastSerial;
    if (subject.isImage) {
        const Result<PostImage> file = readImage(subject.address, subject.key.scope);
        if (!file)
            drawing->error = file.error();
        else if (const Result<QImage> image = decoded(*file))
            drawing->image = *image;
        else
            drawing->warnings = {image.error()};
        return drawing;
    }
    Warnings warnings;
    if (Result<Page> page = drawDiagram(subject.key, warnings, job))
        drawing->page = std::move(*page);
    else
        drawing->error = page.error();
    drawing->warnings = warnings.list();
    for (Figure *figure : figuresOf(drawing->page))
        figure->scene = frameOf(figure->scene, 0);
    return drawing;
}

DraftPtr draftOf(const QString &text, const LinkScope &scope, GivenOptions look)
{
    Warnings saidByParser;
    const Language say = readFrontMatter(text, saidByParser).language.value_or(Language::of(look.value(u"language"_s)));
    look.insert(u"language"_s, say.code());
    auto draft = std::make_shared<Draft>(Draft{parsePost(text, say)});
    Post &post = draft->post;
    Drafter drafter(*draft, scope, look);
    for (const DiagramBlock &block : std::as_const(post.diagrams))
        drafter.addDiagram(block);
    if (!post.front.title.isEmpty())
        drafter.addPiece(titleOf(post));
    for (TextNode &node : std::exchange(post.text.children, {}))
        drafter.addPiece(std::move(node));
    return draft;
}

int diagramAt(const Post &post, int line)
{
    const auto block = std::ranges::lower_bound(post.diagrams, line, {}, &DiagramBlock::lastLine);
    return block != post.diagrams.end() && block->line <= line ? int(block - post.diagrams.begin()) : -1;
}

} // namespace stonecell::post
