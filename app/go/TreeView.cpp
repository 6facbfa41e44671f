#include "app/go/TreeView.h"

#include "app/go/VerdictSigns.h"
#include "core/go/Commentary.h"
#include "core/go/MoveSign.h"
#include "core/go/Opening.h"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace stonecell::go {
namespace {

constexpr int border = 4;

bool hasSameShape(const GameTree &one, const GameTree &other)
{
    return one.size() == other.size() && std::ranges::all_of(one.differences(other), [&](NodeId id) {
               return one.node(id).firstChild == other.node(id).firstChild
                      && one.node(id).nextSibling == other.node(id).nextSibling
                      && hasMove(one.node(id)) == hasMove(other.node(id));
           });
}

} // namespace

TreeView::TreeView(GoDocument &document) : m_document(document)
{
    setObjectName(u"gameTree"_s);
    setAccessibleDescription(tr("Left and Right step along a line, and Up and Down change the variation."));
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setFocusPolicy(Qt::TabFocus);
    document.follow(this, [this] { refresh(); });
}

QPoint TreeView::scrolled() const
{
    return {horizontalScrollBar()->value(), verticalScrollBar()->value()};
}

QPoint TreeView::centreOf(NodeId node) const
{
    const QPoint place = m_layout.placeOf(node);
    return QPoint(place.x() * pitch(), place.y() * rowPitch()) + QPoint(1, 1) * (border + pitch() / 2) - scrolled();
}

bool TreeView::isOnTrail(NodeId node) const
{
    return m_document.cursor().trail().line().value(m_layout.placeOf(node).x(), noNode) == node;
}

void TreeView::refresh()
{
    const Cursor &cursor = m_document.cursor();
    const GameTree before = std::exchange(m_tree, cursor.tree);
    if (!hasSameShape(before, m_tree))
        m_layout = TreeLayout(m_tree);
    if (!before.isSameVersion(m_tree))
        readProblem();
    QString title = nodeTitle(m_tree.node(cursor.node), m_document.position());
    if (const Verdict verdict = verdictAt(cursor.node); verdict != Verdict::None)
        title = (verdict == Verdict::Right ? tr("%1, right") : tr("%1, wrong")).arg(title);
    if (const QString variation = m_document.variationTitleAt(cursor.node); !variation.isEmpty())
        title = tr("%1, %2").arg(title, variation);
    setAccessibleName(tr("%1. Game tree").arg(title));
    showCurrentNode();
    viewport()->update();
}

/// It takes a walk of the whole record, which in a dictionary of openings would slow every edit.
void TreeView::readProblem()
{
    constexpr int largestProblem = 5000;
    m_problem.reset();
    if (m_tree.size() > largestProblem)
        return;
    const NodeId start = problemStart(m_tree);
    m_problem.emplace(m_tree, start);
    // A sign on a move in the middle of a game does not make that a problem.
    const auto isJudged = [this, isSetUp = isProblem(m_tree)](NodeId id) {
        return verdictAt(id) != Verdict::None
               && (isSetUp || verdictOf(m_tree.node(id), m_problem->solver()) != Verdict::None);
    };
    if (!m_tree.node(start).has(problemStartProperty) && std::ranges::none_of(m_tree.allNodes(), isJudged))
        m_problem.reset();
}

Verdict TreeView::verdictAt(NodeId node) const
{
    return m_problem && m_tree.node(node).firstChild == noNode ? m_problem->verdictAt(node) : Verdict::None;
}

void TreeView::showCurrentNode()
{
    // Scrolls as little as will keep the place well inside the view.
    const auto reveal = [](QScrollBar &bar, int room, int cells, int step, int place, int marginCells) {
        const int margin = std::min(marginCells * step, room / 2);
        bar.setPageStep(room);
        bar.setRange(0, std::max(0, cells * step + 2 * border - room));
        bar.setSingleStep(step);
        bar.setValue(std::clamp(bar.value(), place + margin - room, place - margin));
    };
    const QSize room = viewport()->size();
    const QPoint place = centreOf(m_document.cursor().node) + scrolled();
    reveal(*horizontalScrollBar(), room.width(), m_layout.size().width(), pitch(), place.x(), 4);
    reveal(*verticalScrollBar(), room.height(), m_layout.size().height(), rowPitch(), place.y(), 2);
}

void TreeView::resizeEvent(QResizeEvent *)
{
    showCurrentNode();
}

/// Most trees are far wider than tall.
void TreeView::wheelEvent(QWheelEvent *event)
{
    if (verticalScrollBar()->maximum() == 0)
        QCoreApplication::sendEvent(horizontalScrollBar(), event);
    else
        QAbstractScrollArea::wheelEvent(event);
}

void TreeView::mousePressEvent(QMouseEvent *event)
{
    const QPoint position = event->position().toPoint() + scrolled() - QPoint(border, border);
    m_document.goTo(m_layout.nodeAt({position.x() / pitch(), (position.y() + rowPitch() - pitch()) / rowPitch()}));
}

void TreeView::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect area(QPoint(scrolled().x() / pitch() - 1, scrolled().y() / rowPitch() - 1),
                     QSize(viewport()->width() / pitch() + 3, viewport()->height() / rowPitch() + 3));
    QList<NodeId> nodes;
    NodeId lastParent = noNode;
    for (const NodeId id : m_layout.nodesTouching(area)) {
        // Of the links from one parent to variations below the view, one hides the rest.
        const NodeId parent = m_tree.node(id).parent;
        if (m_layout.placeOf(id).y() <= area.bottom() || isOnTrail(id) || std::exchange(lastParent, parent) != parent)
            nodes.append(id);
    }

    QRectF current(0, 0, pitch(), pitch());
    current.moveCenter(centreOf(m_document.cursor().node));
    painter.setPen(hasFocus() ? QPen(palette().color(QPalette::Text), 1.5) : QPen(Qt::NoPen));
    painter.setBrush(palette().color(QPalette::Active, QPalette::Highlight));
    painter.drawRoundedRect(current, 4, 4);
    for (const NodeId id : nodes)
        paintLink(painter, id);
    for (const NodeId id : nodes)
        paintNode(painter, id);
}

void TreeView::paintLink(QPainter &painter, NodeId id) const
{
    if (id == rootNode)
        return;
    QColor color = palette().color(QPalette::Text);
    color.setAlphaF(isOnTrail(id) ? 0.9F : 0.35F);
    painter.setPen(QPen(color, isOnTrail(id) ? 2 : 1.2));
    const QPoint from = centreOf(m_tree.node(id).parent);
    const QPoint to = centreOf(id);
    // Only the part that is in view, since a very long line is slow to draw.
    const auto bounded = [this](QPoint point) {
        return QPoint(point.x(), std::clamp(point.y(), -2 * pitch(), viewport()->height() + 2 * pitch()));
    };
    painter.drawPolyline(
        QPolygon{bounded(from), bounded({from.x(), std::max(from.y(), to.y() - rowPitch())}), bounded(to)});
}

void TreeView::paintNode(QPainter &painter, NodeId id) const
{
    const Node &node = m_tree.node(id);
    const QPointF centre = centreOf(id);
    const double radius = 0.39 * pitch();
    painter.setPen(QPen(QColor(0x70, 0x70, 0x70), 1));
    if (hasMove(node)) {
        painter.setBrush(node.has(u"B") ? QColor(0x1b, 0x1b, 0x1b) : QColor(Qt::white));
        painter.drawEllipse(centre, radius, radius);
    } else {
        painter.setBrush(QColor(0xc8, 0xc8, 0xc8));
        painter.drawPolygon(QPolygonF{centre + QPointF(0, -radius), centre + QPointF(radius, 0),
                                      centre + QPointF(0, radius), centre + QPointF(-radius, 0)});
    }
    paintWords(painter, id);
    if (!node.value(u"C").isEmpty()) {
        painter.setPen(QPen(Qt::white, 1));
        painter.setBrush(QColor(0xe8, 0x8a, 0x10));
        painter.drawEllipse(centre + QPointF(-0.7, 0.8) * radius, 0.34 * radius, 0.34 * radius);
    }
    painter.setPen(Qt::NoPen);
    if (node.has(u"FG") && id != rootNode) {
        const QPointF top = centre - QPointF(pitch(), pitch()) / 2;
        painter.setBrush(QColor(0xd0, 0x30, 0x30));
        painter.drawRect(QRectF(top, QSizeF(2, pitch())));
        painter.drawPolygon(QPolygonF{top, top + QPointF(radius, 0), top + QPointF(0, 0.8 * radius)});
    }
    paintMoveSign(painter, signOf(node), centre + QPointF(0.95, -0.8) * radius, 0.58 * radius);
    const QPointF corner = centre + QPointF(0.9, 0.85) * radius;
    paintVerdict(painter, verdictAt(id), corner, 0.6 * radius);
    if (m_problem && m_problem->start() == id)
        paintProblemStart(painter, corner, 0.6 * radius);
}

void TreeView::paintWords(QPainter &painter, NodeId id) const
{
    const auto write = [&](const QString &text, double size, const QColor &color, QPointF at, Qt::Alignment alignment) {
        QFont small = font();
        small.setPixelSize(qRound(size * pitch()));
        painter.setFont(small);
        painter.setPen(color);
        painter.drawText(QRectF(at, at), int(alignment) | Qt::TextDontClip, text);
    };
    const Node &node = m_tree.node(id);
    const QPointF centre = centreOf(id);
    if (hasMove(node)) {
        const QString number = QString::number(m_layout.moveCountAt(id));
        write(number, std::min(0.42, 1.05 / double(number.size())), node.has(u"B") ? Qt::white : Qt::black, centre,
              Qt::AlignCenter);
    }
    // The answers of a problem are not among an article's diagrams.
    if (m_layout.placeOf(id).y() > 0 && (!m_problem || isLeftOut(m_tree, id))) {
        write(m_document.variationTitle(id), 0.38, palette().color(QPalette::Text),
              centre + QPointF(0.05, -0.42) * pitch(), Qt::AlignLeft | Qt::AlignBottom);
    }
}

} // namespace stonecell::go

#include "moc_TreeView.cpp"
