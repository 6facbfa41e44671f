#include "app/go/MoveBar.h"

#include "app/editor/Actions.h"
#include "app/editor/Widgets.h"
#include "core/go/Notes.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSlider>

namespace stonecell::go {
namespace {

constexpr int farthest = std::numeric_limits<int>::max() / 2;

} // namespace

MoveBar::MoveBar(GoDocument &document, QWidget *keyScope)
    : m_document(document),
      m_caption(makePlainLabel()),
      m_slider(new QSlider(Qt::Horizontal)),
      m_count(new QLabel),
      m_variations(new QComboBox)
{
    makeActions(keyScope);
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
    m_variations->setToolTip(tr("The variations at the last fork"));
    m_variations->setFocusPolicy(Qt::TabFocus);
    m_variations->setSizeAdjustPolicy(QComboBox::AdjustToContents);

    auto *row = new QHBoxLayout;
    row->setSpacing(2);
    for (QAction *action : m_actions.first(4))
        row->addWidget(makeToolButton(action));
    row->addSpacing(6);
    row->addWidget(m_slider, 1);
    row->addWidget(m_count);
    row->addWidget(m_variations);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 4);
    layout->setSpacing(0);
    layout->addWidget(m_caption);
    layout->addLayout(row);

    connect(m_slider, &QSlider::valueChanged, this, [this](int index) { m_document.goTo(trail().line()[index]); });
    connect(m_variations, &QComboBox::activated, this,
            [this](int index) { m_document.goTo(m_variations->itemData(index).toInt()); });
    connect(&document, &Document::changed, this, &MoveBar::refresh);
    refresh();
}

void MoveBar::makeActions(QWidget *keyScope)
{
    const auto add = [&](const ActionSpec &spec, const std::function<void()> &run,
                         const std::function<bool()> &canRun) {
        m_conditions.append({m_actions.emplaceBack(makeAction(keyScope, spec, run)), canRun});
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
    const auto canShift = [this](int offset) {
        const int index = m_variations->currentIndex() + offset;
        return m_hasPassedFork && index >= 0 && index < m_variations->count();
    };

    add({u"firstMove"_s, tr("&Start"), u"first"_s, {Qt::Key_Home}}, [this] { step(-farthest); }, hasPast);
    add({u"previousMove"_s, tr("&Back"), u"previous"_s, {Qt::Key_Left}}, [this] { step(-1); }, hasPast);
    add({u"nextMove"_s, tr("&Forward"), u"next"_s, {Qt::Key_Right}}, [this] { step(1); }, hasFuture);
    add({u"lastMove"_s, tr("&End"), u"last"_s, {Qt::Key_End}}, [this] { step(farthest); }, hasFuture);
    add({u"previousComment"_s, tr("Pre&vious comment or fork"), {}, {Qt::Key_PageUp}}, [this] { skip(-1); }, hasPast);
    add({u"nextComment"_s, tr("Next &comment or fork"), {}, {Qt::Key_PageDown}}, [this] { skip(1); }, hasFuture);
    addSeparator();
    add(
        {u"previousVariation"_s, tr("P&revious variation"), {}, {Qt::Key_Up}}, [this] { switchVariation(-1); },
        hasEarlier);
    add({u"nextVariation"_s, tr("&Next variation"), {}, {Qt::Key_Down}}, [this] { switchVariation(1); }, hasLater);
    add({u"promoteVariation"_s, tr("Move variation &up"), {}, {Qt::ALT | Qt::Key_Up}},
        edit(tr("Promote variation"), [](Cursor &cursor) { cursor.shiftVariation(-1); }),
        [canShift] { return canShift(-1); });
    add({u"demoteVariation"_s, tr("Move variation d&own"), {}, {Qt::ALT | Qt::Key_Down}},
        edit(tr("Demote variation"), [](Cursor &cursor) { cursor.shiftVariation(1); }),
        [canShift] { return canShift(1); });
    add({u"makeMainLine"_s, tr("Make this the &main line"), {}, {Qt::CTRL | Qt::Key_Up}},
        edit(tr("Change main line"), std::mem_fn(&Cursor::makeMainLine)), isInVariation);
    addSeparator();
    add({u"deleteFromHere"_s, tr("&Delete from here on"), {}, {QKeySequence::Delete}},
        edit(tr("Delete moves"), std::mem_fn(&Cursor::deleteFromHere)),
        [this, hasPast] { return hasPast() && !m_yieldsDelete; });
    add({u"deleteVariation"_s, tr("De&lete this variation"), {}, {Qt::CTRL | Qt::Key_Delete}},
        edit(tr("Delete variation"), std::mem_fn(&Cursor::deleteVariation)), isInVariation);
}

void MoveBar::yieldDeleteKey(bool yields)
{
    m_yieldsDelete = yields;
    refreshActions();
}

void MoveBar::skip(int direction)
{
    qsizetype index = trail().index() + direction;
    while (index > 0 && index < trail().last() && !trail().at(index).has(u"C") && !isFork(index))
        index += direction;
    m_document.goTo(trail().line().value(index, noNode));
}

bool MoveBar::isFork(qsizetype index) const
{
    return trail().tree().node(trail().at(index - 1).firstChild).nextSibling != noNode;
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
    const QSignalBlocker blocker(m_slider);
    m_slider->setRange(0, int(trail().last()));
    m_slider->setValue(int(trail().index()));
    m_slider->setEnabled(trail().last() > 0);
    const qsizetype moves = trail().moves().size();
    m_count->setText(moves == 0 ? tr("No moves") : tr("Move %1 of %2").arg(m_document.position().moveCount).arg(moves));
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
        QString start = tr("set-up");
        if (move)
            start = move->point ? diagram.nameOf(*move->point) : tr("pass");
        m_variations->addItem(tr("%1/%2 %3").arg(first + m_variations->count() + 1).arg(choices.size()).arg(start), id);
    }
    m_variations->setCurrentIndex(int(current - first));
    m_variations->setVisible(!choices.isEmpty());
}

} // namespace stonecell::go

#include "moc_MoveBar.cpp"
