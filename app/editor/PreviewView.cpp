#include "app/editor/PreviewView.h"

#include "app/paint/Bitmaps.h"
#include "app/paint/Booklet.h"
#include "core/jobs/Work.h"
#include "core/scene/Film.h"

#include <QScrollBar>
#include <QTextBlock>

namespace stonecell {
namespace {

using Role = PreviewItem::Role;

constexpr qsizetype mostFigures = 60;
constexpr int mostSheets = 12;

/// As a reader first sees it: sharp on this screen, but never much larger than the panel could show.
QImage pictureOf(Figure figure, double pixelRatio)
{
    constexpr int longestSide = 1200;
    Scene &scene = figure.scene;
    scene = frameOf(scene, 0);
    const int largest = std::max(1, longestSide / std::max(scene.grid.width(), scene.grid.height()));
    scene.cellSize = std::min(int(scene.cellSize * pixelRatio), largest);
    return renderPicture(figure).value_or(QImage());
}

void addWords(QList<PreviewItem> &items, Role role, const QString &text)
{
    if (!text.isEmpty())
        items.append({.words = {.text = text}, .role = role});
}

void addProse(QList<PreviewItem> &items, const QList<Paragraph> &paragraphs)
{
    for (const Paragraph &paragraph : paragraphs)
        items.append({.words = paragraph});
}

/// On a web page the caption is text, and no part of the picture.
void addWebFigure(QList<PreviewItem> &items, const Figure &figure, double pixelRatio)
{
    if (figure.heading) {
        addWords(items, Role::Heading, figure.heading->title);
        addWords(items, Role::Detail, figure.heading->details.join(u" · "));
    }
    items.append({pictureOf({figure.scene}, pixelRatio)});
    if (!figure.steps.isEmpty()) {
        addWords(items, Role::Caption, figure.steps.first().lead);
        addWords(items, Role::Prose, figure.steps.first().text);
    }
    addWords(items, Role::Caption, figure.caption);
    addWords(items, Role::Detail, figure.notes.join(u"; "));
    addProse(items, figure.commentary);
}

void addRest(QList<PreviewItem> &items, qsizetype count)
{
    if (count > 0)
        addWords(items, Role::Detail, PreviewView::tr("and %1 more, which the preview leaves out").arg(count));
}

} // namespace

QList<PreviewItem> previewOf(const Page &page, const ExportFormat &format, const Options &options, double pixelRatio)
{
    QList<PreviewItem> items;
    if (format.nature == ExportFormat::Nature::Print) {
        const Booklet booklet(page, options);
        for (int sheet = 0; sheet < std::min<qsizetype>(mostSheets, booklet.sheetCount()) && Work::advance(0, 0);
             ++sheet)
            items.append({booklet.picture(sheet, int(1100 * pixelRatio))});
        addRest(items, booklet.sheetCount() - mostSheets);
        return items;
    }
    if (!format.isPicture()) {
        addWords(items, Role::Title, !options.isFragment || page.isTitledByUser ? page.title : QString());
        addWords(items, Role::Detail, options.isFragment ? QString() : page.details.join(u" · "));
        addProse(items, page.introduction);
    }
    const QList<Figure> figures = (format.isPicture() ? asPictures(page) : page.figures).mid(0, mostFigures);
    for (qsizetype i = 0; i < figures.size() && Work::advance(i, figures.size()); ++i) {
        if (format.isPicture()) {
            items.append({pictureOf(figures[i], pixelRatio)});
            continue;
        }
        if (figures[i].role == FigureRole::Answer && figures[i - 1].role == FigureRole::Question)
            addWords(items, Role::Heading, PreviewView::tr("Answer, folded away"));
        addWebFigure(items, figures[i], pixelRatio);
    }
    addRest(items, page.figures.size() - mostFigures);
    return items;
}

PreviewView::PreviewView()
{
    setObjectName(u"publishPicture"_s);
    setAccessibleName(tr("Preview"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setCursor(Qt::ArrowCursor);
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
    const QSize room = (size() - QSize(20 + verticalScrollBar()->sizeHint().width(), 30 + words)).expandedTo({40, 40});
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
            addPicture(cursor, item.picture, room);
            continue;
        }
        QTextCharFormat text;
        text.setFontWeight(QFont::Bold);
        if (!item.words.lead.isEmpty())
            cursor.insertText(item.words.lead + u'\u2002', text);
        text.setFontWeight(isProse || item.role == Role::Detail ? QFont::Normal : QFont::Bold);
        text.setProperty(QTextFormat::FontSizeAdjustment, item.role == Role::Title    ? 1
                                                          : item.role == Role::Detail ? -1
                                                                                      : 0);
        cursor.insertText(QString(item.words.text).replace(u'\n', QChar::LineSeparator), text);
    }
    cursor.endEditBlock();
    verticalScrollBar()->setValue(scrolled);
}

void PreviewView::addPicture(QTextCursor &cursor, const QImage &picture, QSize room)
{
    const QSize most = (room * devicePixelRatio()).boundedTo(picture.size());
    QImage fitted = picture.scaled(most, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    fitted.setDevicePixelRatio(devicePixelRatio());
    cursor.insertImage(fitted, u"picture%1"_s.arg(cursor.position()));
}

} // namespace stonecell
