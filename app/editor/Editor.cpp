#include "app/editor/Editor.h"

#include "app/editor/Actions.h"
#include "app/editor/NoticeBar.h"

#include <QBoxLayout>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolBar>

namespace stonecell {

Editor::Editor(Document *document) : m_document(document)
{
    document->setParent(this);
}

void Editor::arrange(QToolBar *tools, BoardView *board, QWidget *bar, QWidget *panel, QWidget *strip)
{
    m_boardView = board;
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

    auto *middle = new QVBoxLayout;
    middle->addWidget(new NoticeBar(*m_document));
    middle->addWidget(board, 1);
    middle->addWidget(bar);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(tools);
    if (strip)
        layout->addWidget(strip);
    layout->addLayout(middle, 1);
    layout->addWidget(side);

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
    m_side->setVisible(width() >= minimumSizeHint().width() + m_side->minimumWidth());
}

QMenu *Editor::addMenu(const QString &title)
{
    return m_menus.emplaceBack(new QMenu(title, this));
}

void Editor::setStatus(const QString &status)
{
    m_status = status;
    emit statusChanged();
}

} // namespace stonecell

#include "moc_Editor.cpp"
