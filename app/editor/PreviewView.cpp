#include "app/editor/PreviewView.h"

#include "app/paint/ScenePainter.h"
#include "app/paint/TextBlock.h"
#include "core/page/PostPage.h"
#include "core/scene/Film.h"

#include <QScrollBar>
#include <QTextBlock>

namespace stonecell {
namespace {

using Role = PreviewItem::Role;

constexpr qsizetype mostFigures = 60;
constexpr int mostSheets = 30;

/// As a reader first sees it: sharp on this screen, but never much larger than the panel could show.
QImage pictureOf(Figure figure, double pixelRatio, const Language &say, int frame = 0)
{
    constexpr int longestSide = 1200;
    Scene &scene = figure.scene;
    scene = frameOf(scene, frame);
    const int largest = std::max(1, longestSide / std::max(scene.grid.width(), scene.grid.height()));
    scene.cellSize = std::min(int(scene.cellSize * pixelRatio), largest);
    return renderPicture(figure, say).value_or(QImage());
}

/// Walks a page as a browser would show it.
struct Previewer
{
    double pixelRatio = 1;
    const Job &job;
    Language language;
    QList<PreviewItem> items;
    qsizetype figures = 0;

    bool goesOn() const { return figures < mostFigures && !job.isCancelled(); }

    void add(Role role, const QString &text)
    {
        if (!text.isEmpty())
            items.append({.words = {.text = text}, .role = role});
    }

    void noteLeftOut(qsizetype count)
    {
        if (count > 0)
            add(Role::Detail, Tr::tr("and %1 more, which the preview leaves out").arg(count));
    }

    void addPicture(const Figure &figure)
    {
        ++figures;
        items.append({pictureOf(figure, pixelRatio, language)});
    }

    /// The last picture becomes this loop, unless its frames would take too much memory.
    void addFrames(const Figure &figure, int count, int milliseconds)
    {
        constexpr qsizetype mostBytes = 256 << 20;
        PreviewItem &item =
            *std::find_if(items.rbegin(), items.rend(), [](const PreviewItem &one) { return !one.picture.isNull(); });
        if (milliseconds == 0 || item.picture.sizeInBytes() * count > mostBytes)
            return;
        for (int frame = 0; frame < count && !job.isCancelled(); ++frame)
            item.frames.append(pictureOf(figure, pixelRatio, language, frame));
        item.frameMilliseconds = milliseconds;
    }

    /// On a web page the caption is text, and no part of the picture.
    void operator()(const Figure &figure, const Step &step = {})
    {
        addPicture({figure.scene});
        add(Role::Caption, step.title);
        (*this)(Prose{step.comment});
        add(Role::Caption, figure.caption);
        add(Role::Detail, figure.notes.join(language.semicolon()));
    }

    void operator()(const Loop &loop)
    {
        (*this)(static_cast<const Figure &>(loop));
        addFrames({loop.scene}, loop.frameCount, loop.frameMilliseconds);
    }
    void operator()(const Steps &replay) { (*this)(replay, replay.steps.first()); }
    void operator()(const Group &group) { (*this)(group.blocks); }

    void operator()(const Blocks &blocks)
    {
        for (auto block = blocks.begin(); block != blocks.end() && goesOn(); ++block)
            std::visit(*this, *block);
    }

    void operator()(const Heading &heading)
    {
        add(Role::Heading, heading.title);
        add(Role::Detail, heading.details.join(u" · "));
    }

    void operator()(const Prose &prose)
    {
        for (const Paragraph &paragraph : prose.paragraphs)
            items.append({.words = paragraph});
    }

    void operator()(const Table &table)
    {
        add(Role::Caption, table.caption);
        for (const QStringList &cells : QList<QStringList>{table.header} + table.rows)
            add(Role::Detail, cells.join(u" · ").replace(u'\n', u' '));
        for (const QString &note : table.notes)
            add(Role::Detail, note);
    }

    void operator()(const Fold &fold)
    {
        add(Role::Heading, Tr::tr("%1, folded away").arg(fold.summary));
        (*this)(fold.blocks);
    }

    /// Only in outline, since the editor has the whole page beside the text.
    void addPost(const PostPage &post)
    {
        forEachNode(post.text, [&](const TextNode &node) {
            if (!goesOn())
                return;
            if (node.kind == TextNode::Kind::Diagram)
                (*this)(post.diagrams[node.number].blocks);
            else if (node.kind == TextNode::Kind::Heading || node.kind == TextNode::Kind::Paragraph)
                add(node.kind == TextNode::Kind::Heading ? Role::Heading : Role::Prose, node.plainText());
        });
        noteLeftOut(post.diagrams.size() - mostFigures);
    }
};

} // namespace

QList<PreviewItem> previewOf(const Page &page, const Exportable &board, double pixelRatio, const Job &job)
{
    Previewer preview{pixelRatio, job, page.language};
    if (board.format->isPicture()) {
        for (const Loop &picture : picturesOf(page)) {
            if (!preview.goesOn())
                break;
            preview.addPicture(picture);
            preview.addFrames(picture, picture.frameCount, picture.frameMilliseconds);
        }
    } else {
        preview.add(Role::Title, !board.options.isFragment || page.isTitledByUser ? page.title : QString());
        preview.add(Role::Detail, board.options.isFragment ? QString() : page.details.join(u" · "));
        preview(page.blocks);
        if (page.post)
            preview.addPost(*page.post);
    }
    preview.noteLeftOut(figuresOf(page).size() - mostFigures);
    return preview.items;
}

QList<PreviewItem> previewOf(const Booklet &booklet, double pixelRatio, const Job &job)
{
    Previewer preview{pixelRatio, job};
    for (int sheet = 0; sheet < std::min<qsizetype>(mostSheets, booklet.sheetCount()) && preview.goesOn(); ++sheet)
        preview.items.append({booklet.picture(sheet, int(1100 * pixelRatio))});
    preview.noteLeftOut(booklet.sheetCount() - mostSheets);
    return preview.items;
}

PreviewView::PreviewView()
{
    setObjectName(u"publishPicture"_s);
    setAccessibleName(Tr::tr("Preview"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setCursor(Qt::ArrowCursor);
    connect(&m_timer, &QTimer::timeout, this, &PreviewView::showNextFrame);
}

void PreviewView::setItems(const QList<PreviewItem> &items)
{
    m_items = items;
    rebuild();
}

void PreviewView::resizeEvent(QResizeEvent *event)
{
    QTextEdit::resizeEvent(event);
    if (std::exchange(m_builtFor, size()) != size()) // The scroll bar's coming and going changes only the viewport.
        rebuild();
}

void PreviewView::rebuild()
{
    const int scrolled = verticalScrollBar()->value();
    document()->clear();
    document()->setDocumentMargin(8);

    // A board should be seen whole, with a line or two of its words.
    const int words = m_items.size() > 1 ? 4 * fontMetrics().lineSpacing() : 0;
    m_timer.stop();
    m_frame = 0;
    m_room = (size() - QSize(20 + verticalScrollBar()->sizeHint().width(), 30 + words)).expandedTo({40, 40});
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const PreviewItem &item : std::as_const(m_items)) {
        const bool isProse = item.picture.isNull() && item.role == Role::Prose;
        QTextBlockFormat block;
        block.setAlignment(isProse ? Qt::AlignLeading : Qt::AlignHCenter);
        block.setTopMargin(!item.picture.isNull() || item.role == Role::Heading ? 10 : 3);
        if (&item == m_items.constData())
            cursor.setBlockFormat(block);
        else
            cursor.insertBlock(block);
        if (!item.picture.isNull()) {
            cursor.insertImage(fitted(item.picture),
                               item.frames.isEmpty() ? u"picture%1"_s.arg(cursor.position()) : u"loop"_s);
            if (!item.frames.isEmpty())
                m_timer.start(item.frameMilliseconds);
            continue;
        }
        QTextCharFormat text;
        text.setFontWeight(isProse || item.role == Role::Detail ? QFont::Normal : QFont::Bold);
        text.setProperty(QTextFormat::FontSizeAdjustment, item.role == Role::Title    ? 1
                                                          : item.role == Role::Detail ? -1
                                                                                      : 0);
        for (TextRun run : runsOf(item.words)) {
            QTextCharFormat own = text;
            own.merge(formatOf(run));
            cursor.insertText(run.text.replace(u'\n', QChar::LineSeparator), own);
        }
    }
    cursor.endEditBlock();
    verticalScrollBar()->setValue(scrolled);
}

QImage PreviewView::fitted(const QImage &picture) const
{
    const QSize most = (m_room * devicePixelRatio()).boundedTo(picture.size());
    QImage scaled = picture.scaled(most, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    scaled.setDevicePixelRatio(devicePixelRatio());
    return scaled;
}

void PreviewView::showNextFrame()
{
    if (!isVisible())
        return;
    const QList<QImage> &frames =
        std::ranges::find_if_not(m_items, &QList<QImage>::isEmpty, &PreviewItem::frames)->frames;
    m_frame = (m_frame + 1) % frames.size();
    document()->addResource(QTextDocument::ImageResource, QUrl(u"loop"_s), fitted(frames[m_frame]));
    viewport()->update();
}

} // namespace stonecell
