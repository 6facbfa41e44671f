#pragma once

#include "app/backgammon/BackgammonDocument.h"
#include "app/editor/SceneView.h"
#include "core/backgammon/Elements.h"
#include "core/style/Trace.h"

namespace stonecell::backgammon {

enum class Tool { White, Black, Erase, Arrow };

/// The board. A click uses the tool, and a drag carries a chequer or draws an arrow. It finds the points where the
/// theme has put them.
class BackgammonView final : public SceneView
{
    Q_OBJECT

public:
    explicit BackgammonView(BackgammonDocument &document);

    void setTool(Tool tool);

    // The keyboard's cursor.
    void moveCursor(QPoint direction);
    void useToolAtCursor();
    /// The two ends of a drag.
    void pickUpOrPutDown();
    void cancelCarrying();

    /// In the widget.
    QRectF areaOf(Place place) const;
    /// The place under the pointer or the cursor, with what lies on it; empty if there is none.
    QString describeCurrentPlace() const;

signals:
    void currentPlaceChanged();

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void paintOverlay(QPainter &painter, const PixelGrid &pixels) override;

private:
    void refresh();
    /// The last element that the test accepts and whose box holds the position.
    const StyledElement *partAt(QPointF position, const std::function<bool(const Element &)> &accepts) const;
    std::optional<Place> placeAt(QPointF position) const;
    std::optional<Player> ownerOf(Place place) const;
    void setCurrent(std::optional<Place> place);
    void click(QPointF position, const QMouseEvent &event);
    void clickAccessory(QPointF position, int direction);
    void useTool(Tool tool, Place place, int height);
    void carry(Place from, Place to);
    void paintCarried(QPainter &painter, QPointF at, double cellSize) const;

    BackgammonDocument &m_document;
    Tool m_tool = Tool::White;
    QList<StyledElement> m_parts;
    std::optional<Place> m_current;
    std::optional<Place> m_carriedFrom;
    std::optional<QPointF> m_pressedAt;
    std::optional<QPointF> m_draggedTo;
};

} // namespace stonecell::backgammon
