#pragma once

#include "app/life/LifeDocument.h"
#include "core/life/Clip.h"

namespace stonecell::life {

/// What the pointer and the selection commands do to a document, in cells. It knows nothing of pixels.
class CellTools final : public QObject
{
    Q_OBJECT

public:
    enum class Tool { Draw, Erase, Line, Pick, Select, Pan, Label, Arrow };

    explicit CellTools(LifeDocument &document) : m_document(document) {}

    Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    /// What the tools draw. It is always one that the rule has.
    State state() const { return m_state < m_document.pattern().rule.stateCount() ? m_state : 1; }
    void setState(State state);
    PasteMode pasteMode() const { return m_pasteMode; }
    void setPasteMode(PasteMode mode);

    // A tile is what lies under the pointer: one cell, or zoomed out a square of them.
    /// False if the tool has no use for the press, which should then pan.
    bool press(const BigRect &tile, bool keepsFloating);
    void move(const BigRect &tile);
    void release();

    /// The clip follows the pointer until it is dropped or cancelled.
    void startFloating(const Clip &clip, const BigPoint &middle);
    bool isFloating() const { return m_floating.has_value(); }
    void nudge(Point offset);
    /// Runs what floats for one generation, to choose its phase.
    void stepFloating(QWidget *dialogParent);
    void drop(bool keepsFloating = false);
    /// Gives up whatever floats or is being dragged; false if there is nothing.
    bool cancel();

    /// Of what floats, or else of the selection.
    void turn(Turn turn);
    void selectAll() { m_document.setSelection(m_document.frame().cells.bounds()); }
    void clearInside();
    void clearOutside();
    void fillAtRandom(double density, Symmetry symmetry);
    /// Runs the selected cells alone for one generation.
    void advanceSelection(QWidget *dialogParent);

    /// The document's cells as they would be if the gesture ended now.
    CellPlanes preview() const { return applied(m_document.frame().cells); }
    /// The area that floats, or else the selection.
    std::optional<BigRect> outline() const;

signals:
    void changed();

private:
    struct Floating
    {
        Clip clip;
        BigPoint corner;
        BigPoint grip;                     ///< where the pointer holds it, from the corner
        int generation = 0;                ///< how far it has been stepped
        std::optional<BigRect> liftedFrom; ///< if it is the selection, being dragged
    };

    CellPlanes applied(const CellPlanes &cells) const;
    /// Tells the user if there is none.
    std::optional<BigRect> neededSelection();

    LifeDocument &m_document;
    Tool m_tool = Tool::Draw;
    State m_state = 1;
    PasteMode m_pasteMode = PasteMode::Or;
    std::optional<BigRect> m_pressed; ///< the tile where the gesture began
    BigRect m_tile;                   ///< and where it is now
    std::optional<Floating> m_floating;
};

} // namespace stonecell::life
