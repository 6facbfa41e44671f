#include "app/go/MoveBar.h"

#include "app/editor/Actions.h"
#include "app/editor/Widgets.h"
#include "core/base/Lists.h"
#include "core/go/Commentary.h"
#include "core/go/MoveSign.h"
#include "core/go/Notes.h"
#include "core/go/Selection.h"

#include <QComboBox>
#include <QInputDialog>
#include <QSlider>

namespace stonecell::go {

MoveBar::MoveBar(GoDocument &document, GoBoardView &board)
    : m_document(document),
      m_caption(named(makePlainLabel(), u"captionAndNotes"_s)),
      m_slider(new QSlider(Qt::Horizontal)),
      m_count(named(new QLabel, u"moveCount"_s)),
      m_variations(makeComboBox(u"variations"_s, Tr::tr("Variation"))),
      m_variationsLabel(labelFor(Tr::tr("Line"), m_variations))
{
    makeActions(board);
    m_caption->setAlignment(Qt::AlignCenter);
    // Its height is fixed, or the board would jump under the pointer when a note appears.
    m_caption->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    m_slider->setAccessibleName(Tr::tr("Move"));
    m_slider->setFocusPolicy(Qt::TabFocus);
    m_slider->setMinimumWidth(40);
    m_count->setBuddy(m_slider);
    m_count->setAlignment(Qt::AlignCenter);
    m_count->setMinimumWidth(fontMetrics().horizontalAdvance(Tr::tr("Move %1 of %2").arg(888).arg(888)) + 8);
    m_variations->setToolTip(Tr::tr("The variations at the last fork"));
    m_variations->setSizeAdjustPolicy(QComboBox::AdjustToContents);

    const auto button = [&board](const QString &name) { return makeToolButton(board.findChild<QAction *>(name)); };
    QHBoxLayout *row =
        rowIn(nullptr,
              {button(u"firstMove"_s), button(u"previousMove"_s), button(u"nextMove"_s), button(u"lastMove"_s), Gap{6},
               m_slider, m_count, button(u"goToMove"_s), button(u"backToMainLine"_s), m_variationsLabel, m_variations},
              m_slider);
    row->setSpacing(2);
    columnIn(this, {m_caption, row})->setContentsMargins(8, 4, 8, 4);
    layout()->setSpacing(0);

    connect(m_slider, &QSlider::valueChanged, this, [this](int index) { m_document.goTo(trail().line()[index]); });
    connect(m_variations, &QComboBox::activated, this,
            [this](int index) { m_document.goTo(m_variations->itemData(index).toInt()); });
    connect(&board, &GoBoardView::scrolled, this, &MoveBar::step);
    connect(&board.selection(), &BoardSelection::changed, this, &MoveBar::refreshActions);
    document.follow(this, [this] { refresh(); });
}

void MoveBar::makeActions(GoBoardView &board)
{
    const auto add = [&](const ActionSpec &spec, const std::function<void()> &run,
                         const std::function<bool()> &canRun) {
        m_conditions.append({m_actions.emplaceBack(makeAction(&board, spec, run)), canRun});
    };
    const auto addSeparator = [&] { m_actions.emplaceBack(new QAction(this))->setSeparator(true); };
    const auto edit = [this](const QString &text, auto change) {
        return [this, text, change] { m_document.edit(text, infallible(change)); };
    };
    const auto hasPast = [this] { return trail().index() > 0; };
    const auto hasFuture = [this] { return trail().index() < trail().last(); };
    const auto isInVariation = [this] { return trail().index() >= trail().departure(); };
    const auto hasEarlier = [this] { return m_variations->currentIndex() > 0; };
    const auto hasLater = [this] { return m_variations->currentIndex() + 1 < m_variations->count(); };
    const auto switchBy = [this](int offset) {
        m_document.goTo(m_variations->itemData(m_variations->currentIndex() + offset).toInt());
    };
    const auto toEnd = [this] { m_document.goTo(trail().line().last()); };

    add({u"firstMove"_s, Tr::tr("&Start"), u"first"_s, {Qt::Key_Home}}, [this] { m_document.goTo(rootNode); }, hasPast);
    add({u"previousMove"_s, Tr::tr("&Back"), u"previous"_s, {Qt::Key_Left}}, [this] { step(-1); }, hasPast);
    add({u"nextMove"_s, Tr::tr("&Forward"), u"next"_s, {Qt::Key_Right}}, [this] { step(1); }, hasFuture);
    add({u"lastMove"_s, Tr::tr("&End"), u"last"_s, {Qt::Key_End}}, toEnd, hasFuture);
    add(
        {u"previousComment"_s, Tr::tr("Pre&vious comment or fork"), {}, {Qt::Key_PageUp}}, [this] { skip(-1); },
        hasPast);
    add({u"nextComment"_s, Tr::tr("Next &comment or fork"), {}, {Qt::Key_PageDown}}, [this] { skip(1); }, hasFuture);
    add(
        {u"goToMove"_s, Tr::tr("&Go to move…"), u"go-to-move"_s, {Qt::Key_G, Qt::CTRL | Qt::Key_G}},
        [this] { askMove(); }, [this] { return !trail().moves().isEmpty(); });
    addSeparator();
    add(
        {u"backToMainLine"_s,
         Tr::tr("Bac&k to the main line"),
         u"main-line"_s,
         {Qt::Key_Backspace},
         Tr::tr("Go to the move of the game that this variation replaces.")},
        [this] { m_document.goTo(trail().at(trail().departure() - 1).firstChild); }, isInVariation);
    add({u"previousVariation"_s, Tr::tr("P&revious variation"), {}, {Qt::Key_Up}}, std::bind_front(switchBy, -1),
        hasEarlier);
    add({u"nextVariation"_s, Tr::tr("&Next variation"), {}, {Qt::Key_Down}}, std::bind_front(switchBy, 1), hasLater);
    add({u"promoteVariation"_s, Tr::tr("Move variation &up"), {}, {Qt::ALT | Qt::Key_Up}},
        edit(Tr::tr("Promote variation"), [](Cursor &cursor) { cursor.shiftVariation(-1); }),
        [this, hasEarlier] { return m_hasPassedFork && hasEarlier(); });
    add({u"demoteVariation"_s, Tr::tr("Move variation d&own"), {}, {Qt::ALT | Qt::Key_Down}},
        edit(Tr::tr("Demote variation"), [](Cursor &cursor) { cursor.shiftVariation(1); }),
        [this, hasLater] { return m_hasPassedFork && hasLater(); });
    add({u"makeMainLine"_s, Tr::tr("Make this the &main line"), {}, {Qt::CTRL | Qt::Key_Up}},
        edit(Tr::tr("Change main line"), std::mem_fn(&Cursor::makeMainLine)), isInVariation);
    addSeparator();
    add({u"deleteFromHere"_s, Tr::tr("&Delete from here on"), {}, {QKeySequence::Delete}},
        edit(Tr::tr("Delete moves"), std::mem_fn(&Cursor::deleteFromHere)),
        [&board, hasPast] { return hasPast() && board.selection().area().isEmpty(); }); // The selection comes first.
    add({u"deleteVariation"_s, Tr::tr("De&lete this variation"), {}, {Qt::CTRL | Qt::Key_Delete}},
        edit(Tr::tr("Delete variation"), std::mem_fn(&Cursor::deleteVariation)), isInVariation);
}

void MoveBar::skip(int direction)
{
    qsizetype index = trail().index() + direction;
    while (index > 0 && index < trail().last() && !trail().at(index).has(u"C") && !isFork(index))
        index += direction;
    m_document.goTo(trail().line().value(index, noNode));
}

void MoveBar::askMove()
{
    const int count = int(trail().moves().size());
    auto *dialog = named(new QInputDialog(this), u"goToMoveDialog"_s);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Go to move"));
    dialog->setLabelText(Tr::tr("A move of this line, from 0 to %1:").arg(count));
    dialog->setIntRange(0, count);
    dialog->setIntValue(m_document.position().moveCount);
    connect(dialog, &QInputDialog::intValueSelected, this, [this](int move) {
        if (const Result<NodeRange> position = positionAfter(trail(), move))
            m_document.goTo(trail().line()[position->last]);
    });
    dialog->open();
}

void MoveBar::step(int nodes)
{
    m_slider->setValue(m_slider->value() + nodes);
}

void MoveBar::refresh()
{
    const QSignalBlocker blocker(m_slider);
    m_slider->setRange(0, int(trail().last()));
    m_slider->setValue(int(trail().index()));
    m_slider->setEnabled(trail().last() > 0);
    const qsizetype moves = trail().moves().size();
    m_count->setText(moves == 0 ? Tr::tr("No moves")
                                : Tr::tr("Move %1 of %2").arg(m_document.position().moveCount).arg(moves));
    refreshCaption();
    refreshVariations();
    refreshActions();
}

void MoveBar::refreshActions()
{
    for (const auto &[action, canRun] : std::as_const(m_conditions))
        action->setEnabled(canRun());
}

void MoveBar::resizeEvent(QResizeEvent *)
{
    refreshCaption();
}

void MoveBar::refreshCaption()
{
    const Diagram &diagram = m_document.diagram();
    const NodeId node = m_document.cursor().node;
    const Node &current = trail().at(trail().index());
    const QStringList words{m_document.variationTitleAt(node), QString(diagram.caption).replace(u'\n', u" / "_s),
                            notesOf(diagram).join(u"; "),
                            signOf(current).isEmpty() ? QString() : nodeTitle(current, m_document.position())};
    const QString text = joinFilled(words, u" — ");
    const int twoLines = 2 * width() - 20 * fontMetrics().averageCharWidth(); // less what wrapping wastes
    m_caption->setText(fontMetrics().elidedText(text, Qt::ElideRight, twoLines));
    m_caption->setToolTip(m_caption->text() == text ? QString() : u"<p>%1</p>"_s.arg(text.toHtmlEscaped()));
}

/// Offers the choices at the last fork that the line has passed, or else at one that is just ahead.
void MoveBar::refreshVariations()
{
    const GameTree &tree = m_document.cursor().tree;
    const qsizetype ahead = trail().index() + 1;
    NodeId taken = forkAbove(tree, m_document.cursor().node);
    m_hasPassedFork = taken != noNode;
    if (!m_hasPassedFork && ahead <= trail().last() && isFork(ahead))
        taken = trail().line()[ahead];

    m_variations->clear();
    const QList<NodeId> choices = taken == noNode ? QList<NodeId>() : tree.children(tree.node(taken).parent);
    const Diagram &diagram = m_document.diagram();
    // A fork may have more variations than any list can show. Those at its ends lead on to the rest.
    constexpr qsizetype reach = 200;
    const qsizetype current = choices.indexOf(taken);
    const qsizetype first = std::max<qsizetype>(0, current - reach);
    for (const NodeId id : choices.mid(first, 2 * reach + 1)) {
        const std::optional<Move> move = moveOf(tree.node(id), diagram.board());
        QString start = Tr::tr("set-up");
        if (move)
            start = move->point ? diagram.nameOf(*move->point) : Tr::tr("pass");
        m_variations->addItem(Tr::tr("%1/%2 %3").arg(first + m_variations->count() + 1).arg(choices.size()).arg(start),
                              id);
    }
    m_variations->setCurrentIndex(int(current - first));
    m_variations->setVisible(!choices.isEmpty());
    m_variationsLabel->setVisible(!choices.isEmpty());
}

} // namespace stonecell::go
