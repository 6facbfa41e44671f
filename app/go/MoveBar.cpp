#include "app/go/MoveBar.h"

#include "app/editor/Actions.h"
#include "app/editor/Widgets.h"
#include "core/go/Notes.h"
#include "core/go/Selection.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSlider>

namespace stonecell::go {
namespace {

enum ActionIndex {
    First,
    Previous,
    Next,
    Last,
    Separator,
    PreviousVariation,
    NextVariation,
    MakeMainLine,
    DeleteFromHere
};

constexpr int farthest = std::numeric_limits<int>::max() / 2;

} // namespace

MoveBar::MoveBar(GoDocument &document, QWidget *keyScope)
    : m_document(document),
      m_caption(makePlainLabel()),
      m_slider(new QSlider(Qt::Horizontal)),
      m_count(new QLabel),
      m_variations(new QComboBox)
{
    m_actions = {
        makeAction(keyScope, {u"firstMove"_s, tr("&Start"), u"first"_s, {Qt::Key_Home}}, [this] { step(-farthest); }),
        makeAction(keyScope, {u"previousMove"_s, tr("&Back"), u"previous"_s, {Qt::Key_Left}}, [this] { step(-1); }),
        makeAction(keyScope, {u"nextMove"_s, tr("&Forward"), u"next"_s, {Qt::Key_Right}}, [this] { step(1); }),
        makeAction(keyScope, {u"lastMove"_s, tr("&End"), u"last"_s, {Qt::Key_End}}, [this] { step(farthest); }),
        nullptr,
        makeAction(keyScope, {u"previousVariation"_s, tr("P&revious variation"), {}, {Qt::Key_Up}},
                   [this] { switchVariation(-1); }),
        makeAction(keyScope, {u"nextVariation"_s, tr("Next &variation"), {}, {Qt::Key_Down}},
                   [this] { switchVariation(1); }),
        makeAction(keyScope, {u"makeMainLine"_s, tr("Make this the &main line"), {}, {Qt::CTRL | Qt::Key_Up}},
                   [this] { m_document.edit(tr("Change main line"), infallible(std::mem_fn(&Cursor::makeMainLine))); }),
        makeAction(keyScope, {u"deleteFromHere"_s, tr("&Delete from here on"), {}, {QKeySequence::Delete}},
                   [this] { m_document.edit(tr("Delete moves"), infallible(std::mem_fn(&Cursor::deleteFromHere))); }),
    };

    m_caption->setObjectName(u"captionAndNotes"_s);
    m_caption->setAlignment(Qt::AlignCenter);
    // Its height is fixed, or the board would jump under the pointer when a note appears.
    m_caption->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    m_slider->setAccessibleName(tr("Move"));
    m_slider->setFocusPolicy(Qt::TabFocus);
    m_slider->setMinimumWidth(60);
    m_count->setObjectName(u"moveCount"_s);
    m_count->setAlignment(Qt::AlignCenter);
    m_count->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Move %1 of %2").arg(888).arg(888)) + 8);
    m_variations->setObjectName(u"variations"_s);
    m_variations->setAccessibleName(tr("Variation"));
    m_variations->setFocusPolicy(Qt::TabFocus);
    m_variations->setSizeAdjustPolicy(QComboBox::AdjustToContents);

    auto *row = new QHBoxLayout;
    row->setSpacing(2);
    for (const int index : {First, Previous, Next, Last})
        row->addWidget(makeToolButton(m_actions[index]));
    row->addSpacing(6);
    row->addWidget(m_slider, 1);
    row->addWidget(m_count);
    row->addWidget(m_variations);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 4);
    layout->setSpacing(0);
    layout->addWidget(m_caption);
    layout->addLayout(row);

    connect(m_slider, &QSlider::valueChanged, this, [this](int index) { m_document.goTo(m_line[index]); });
    connect(m_variations, &QComboBox::activated, this,
            [this](int index) { m_document.goTo(m_variations->itemData(index).toInt()); });
    connect(&document, &Document::changed, this, &MoveBar::refresh);
    refresh();
}

void MoveBar::step(int nodes)
{
    m_slider->setValue(m_slider->value() + nodes);
}

void MoveBar::switchVariation(int offset)
{
    const int index = m_variations->currentIndex() + offset;
    if (index >= 0 && index < m_variations->count())
        m_document.goTo(m_variations->itemData(index).toInt());
}

void MoveBar::refresh()
{
    const Cursor &cursor = m_document.cursor();
    const GameTree &tree = cursor.tree;
    // Stepping back and then forward returns along the same variation, for as long as that is still in the tree.
    const auto isLinked = [&](NodeId parent, NodeId child) {
        return child < tree.size() && tree.children(parent).contains(child);
    };
    Line line = tree.lineTo(cursor.node);
    const auto index = int(line.size() - 1);
    if (m_line.value(index, noNode) == cursor.node) {
        while (line.size() < m_line.size() && isLinked(line.last(), m_line[line.size()]))
            line.append(m_line[line.size()]);
    }
    m_line = tree.lineTo(tree.lastNodeAfter(line.last()));

    const QSignalBlocker blocker(m_slider);
    m_slider->setRange(0, int(m_line.size() - 1));
    m_slider->setValue(index);
    m_slider->setEnabled(m_line.size() > 1);
    m_actions[MakeMainLine]->setEnabled(!tree.mainLine().contains(cursor.node));
    for (const int action : {First, Previous, DeleteFromHere})
        m_actions[action]->setEnabled(index > 0);
    for (const int action : {Next, Last})
        m_actions[action]->setEnabled(index < m_line.size() - 1);
    const int moves = countMoves(tree, m_line);
    m_count->setText(moves == 0 ? tr("No moves") : tr("Move %1 of %2").arg(m_document.position().moveCount).arg(moves));

    refreshCaption();
    refreshVariations();
}

void MoveBar::resizeEvent(QResizeEvent *)
{
    refreshCaption();
}

void MoveBar::refreshCaption()
{
    const Diagram &diagram = m_document.diagram();
    QStringList words{diagram.caption, notesOf(diagram).join(u"; ")};
    words.removeAll(QString());
    const QString text = words.join(u" — ");
    const int twoLines = 2 * width() - 20 * fontMetrics().averageCharWidth(); // less what wrapping wastes
    m_caption->setText(fontMetrics().elidedText(text, Qt::ElideRight, twoLines));
    m_caption->setToolTip(m_caption->text() == text ? QString() : u"<p>%1</p>"_s.arg(text.toHtmlEscaped()));
}

/// Offers the choices at the last fork that the line has passed, or else at one that is just ahead.
void MoveBar::refreshVariations()
{
    const GameTree &tree = m_document.cursor().tree;
    const auto isFork = [&](qsizetype index) {
        return tree.node(tree.node(m_line[index - 1]).firstChild).nextSibling != noNode;
    };
    qsizetype index = m_slider->value();
    while (index > 0 && !isFork(index))
        --index;
    if (index == 0 && m_slider->value() + 1 < m_line.size() && isFork(m_slider->value() + 1))
        index = m_slider->value() + 1;

    m_variations->clear();
    const QList<NodeId> choices = index > 0 ? tree.children(m_line[index - 1]) : QList<NodeId>();
    const Diagram &diagram = m_document.diagram();
    for (const NodeId id : choices) {
        const std::optional<Move> move = moveOf(tree.node(id), diagram.board());
        QString start = tr("set-up");
        if (move)
            start = move->point ? diagram.nameOf(*move->point) : tr("pass");
        m_variations->addItem(tr("Line %1 of %2: %3").arg(m_variations->count() + 1).arg(choices.size()).arg(start),
                              id);
    }
    m_variations->setCurrentIndex(int(choices.indexOf(m_line[index])));
    m_variations->setVisible(!choices.isEmpty());
    m_actions[PreviousVariation]->setEnabled(m_variations->currentIndex() > 0);
    m_actions[NextVariation]->setEnabled(m_variations->currentIndex() + 1 < choices.size());
}

} // namespace stonecell::go
