#include "app/editor/Editor.h"

#include "app/editor/Actions.h"
#include "app/editor/Icons.h"
#include "app/editor/Widgets.h"
#include "core/base/Lists.h"

#include <QListWidget>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolBar>

namespace stonecell {
namespace {

/// Makes the frame a bar above the board, hidden at first, and gives its row. The words take the spare room.
QHBoxLayout *layOutBar(QFrame *bar, QWidget *words, int indent)
{
    bar->setBackgroundRole(QPalette::Base);
    bar->setAutoFillBackground(true);
    bar->hide();
    QHBoxLayout *row = rowIn(bar, {words}, words);
    row->setContentsMargins(indent, 4, 4, 4);
    return row;
}

/// Lists the warnings with which a document was opened. It hides when there are none.
QWidget *makeNoticeBar(const Document &document)
{
    auto *list = named(new QListWidget, u"warnings"_s, Tr::tr("Warnings"));
    list->setFrameShape(QFrame::NoFrame);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setWordWrap(true);
    list->setTextElideMode(Qt::ElideNone);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setSelectionMode(QAbstractItemView::NoSelection);

    auto *bar = new QFrame;
    QAction *dismiss = makeAction(bar, {u"dismissWarnings"_s, Tr::tr("Dismiss"), u"close"_s}, [bar] { bar->hide(); });
    layOutBar(bar, list, 6)->addWidget(makeToolButton(dismiss), 0, Qt::AlignTop);

    QObject::connect(&document, &Document::stateChanged, bar, [&document, bar, list, shown = QStringList()]() mutable {
        const QStringList lines = mapped(document.origin().warnings.list(), &Diagnostic::asSentence);
        if (std::exchange(shown, lines) == lines)
            return;
        list->clear();
        for (const QString &line : std::as_const(lines))
            new QListWidgetItem(icon(u"warning"_s), line, list);
        list->setFixedHeight((lines.size() > 1 ? 5 : 2) * bar->fontMetrics().lineSpacing() + 6);
        bar->setVisible(!lines.isEmpty());
    });
    return bar;
}

/// Says whose diagram this is, and leads back there. It hides when the document stands alone.
QWidget *makeHostBar(Editor &editor)
{
    QLabel *label = makePlainLabel();
    QPushButton *back = makePushButton(u"backToPost"_s, Tr::tr("Back to the post"), &editor,
                                       [&editor] { emit editor.closeRequested(); });
    auto *bar = new QFrame;
    layOutBar(bar, label, 10)->addWidget(back);
    QObject::connect(&editor.document(), &Document::stateChanged, bar, [&editor, bar, label] {
        const Document *host = editor.document().host();
        if (host)
            label->setText(Tr::tr("Your changes go straight into %1.").arg(quoted(host->origin().name)));
        bar->setVisible(host != nullptr);
    });
    return bar;
}

} // namespace

Editor::Editor(Document *document) : m_document(document)
{
    document->setParent(this);
    connect(document, &Document::message, this, &Editor::message);
}

void Editor::arrange(QToolBar *tools, QWidget *board, QWidget *bar, QWidget *panel, QWidget *strip)
{
    m_boardView = dynamic_cast<BoardView *>(board);
    tools->setOrientation(Qt::Vertical);
    tools->setIconSize({22, 22});

    auto *side = new QScrollArea;
    m_side = side;
    side->setWidget(panel);
    side->setWidgetResizable(true);
    side->setFrameShape(QFrame::NoFrame);
    side->setFocusPolicy(Qt::NoFocus);
    side->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    side->setFixedWidth(std::max(panel->minimumSizeHint().width() + side->verticalScrollBar()->sizeHint().width(),
                                 36 * fontMetrics().averageCharWidth()));

    QLayout *middle = columnIn(nullptr, {makeHostBar(*this), makeNoticeBar(*m_document), board, bar}, board);
    QList<LayoutPart> parts{tools, middle, side};
    if (strip)
        parts.insert(1, strip);
    rowIn(this, parts, middle)->setContentsMargins({});
    layout()->setSpacing(0);

    // Clicking the board would edit it, so there has to be another way back from the panel.
    setFocusProxy(board);
    for (QWidget *part : {static_cast<QWidget *>(side), bar, strip}) {
        if (part)
            makeAction(part, {.name = u"focusBoard"_s, .keys = {Qt::Key_Escape}}, [board] { board->setFocus(); });
    }
}

QSize Editor::minimumSizeHint() const
{
    return QWidget::minimumSizeHint() - QSize(m_side && !m_side->isHidden() ? m_side->minimumWidth() : 0, 0);
}

void Editor::resizeEvent(QResizeEvent *)
{
    m_side->setVisible(width() >= widthBeforePanel() + m_side->minimumWidth());
}

QMenu *Editor::addMenu(const QString &title)
{
    return m_menus.emplaceBack(new QMenu(title, this));
}

void Editor::setStatus(const QStringList &parts)
{
    m_status = joinFilled(parts, u"  ·  ");
    emit statusChanged();
}

} // namespace stonecell

#include "moc_Editor.cpp"
