#pragma once

#include "app/go/GoDocument.h"
#include "core/go/Problem.h"
#include "core/go/TreeLayout.h"

#include <QAbstractScrollArea>

namespace stonecell::go {

/// The game tree, with the main line along the top. A click goes to a node. A move has its number and its sign, and a
/// variation its title. A dot marks a comment, and a flag the start of a figure. A problem has signs at its start and
/// at the end of each line that it judges.
class TreeView final : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit TreeView(GoDocument &document);

    /// In the viewport.
    QPoint centreOf(NodeId node) const;
    /// Of the line that ends at this node, as it is shown.
    Verdict verdictAt(NodeId node) const;
    QSize sizeHint() const override { return {8 * pitch(), 4 * rowPitch()}; }
    QSize minimumSizeHint() const override { return {4 * pitch(), 2 * rowPitch()}; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    int pitch() const { return fontMetrics().height() + 12; }
    /// With room for a title above each row.
    int rowPitch() const { return pitch() + fontMetrics().height() - 2; }
    QPoint scrolled() const;
    bool isOnTrail(NodeId node) const;
    void refresh();
    void readProblem();
    void showCurrentNode();
    void paintLink(QPainter &painter, NodeId id) const;
    void paintNode(QPainter &painter, NodeId id) const;
    void paintWords(QPainter &painter, NodeId id) const;

    GoDocument &m_document;
    GameTree m_tree; ///< the version that is laid out
    TreeLayout m_layout;
    std::optional<Problem> m_problem; ///< if the record judges a line or says where it starts
};

} // namespace stonecell::go
