#pragma once

#include "app/life/LifeDocument.h"

#include <QScopedValueRollback>

// The undo commands of LifeDocument, for its own use.

namespace stonecell::life {

/// Each command is its own inverse: it swaps, or toggles.
class LifeDocument::Command : public QUndoCommand
{
public:
    Command(LifeDocument &document, const QString &text, Timeline timeline)
        : QUndoCommand(text), m_document(document), m_otherTimeline(std::move(timeline))
    {}

    void undo() final
    {
        // The stack is at work on this command, and itself drops it if its run turns out to be empty.
        const QScopedValueRollback isUndoing(m_document.m_isUndoing, true);
        m_document.stop();
        redo();
    }

    void redo() final
    {
        flip(m_document);
        std::swap(m_document.m_timeline, m_otherTimeline);
        m_document.refresh();
    }

    qint64 bytes()
    {
        return qint64(std::min(kept().leafCount() + m_otherTimeline.leafCount(), 1e5)) * qint64(sizeof(Quad::Rows));
    }

    /// An undo stack cannot drop its oldest commands, but it passes over obsolete ones.
    void forget()
    {
        kept() = {};
        m_otherTimeline = {};
        setText(tr("(too old to undo)"));
        setObsolete(true);
    }

private:
    virtual void flip(LifeDocument &document) = 0;
    virtual CellPlanes &kept() = 0;

    LifeDocument &m_document;
    Timeline m_otherTimeline;
};

class LifeDocument::StrokeCommand final : public Command
{
public:
    StrokeCommand(LifeDocument &document, const QString &text, CellPlanes toggled)
        : Command(document, text, document.timelineAfterEdit(document.m_pattern.generation)),
          m_toggled(std::move(toggled)),
          m_stroke(document.m_stroke)
    {}

    int id() const override { return m_stroke; }

    bool mergeWith(const QUndoCommand *other) override
    {
        m_toggled = m_toggled ^ static_cast<const StrokeCommand *>(other)->m_toggled;
        return true;
    }

private:
    void flip(LifeDocument &document) override { document.m_pattern.cells = document.m_pattern.cells ^ m_toggled; }
    CellPlanes &kept() override { return m_toggled; }

    CellPlanes m_toggled;
    int m_stroke;
};

class LifeDocument::SnapshotCommand final : public Command
{
public:
    /// A plot is given for a change that would otherwise spoil the present one for good.
    SnapshotCommand(LifeDocument &document, const QString &text, Pattern pattern, Timeline timeline,
                    std::optional<Populations> plot = {}, const std::optional<BigRect> &selection = {})
        : Command(document, text, std::move(timeline)), m_other(std::move(pattern)), m_otherPlot(std::move(plot))
    {
        if (selection)
            m_selections = {document.m_selection, selection};
    }

private:
    void flip(LifeDocument &document) override
    {
        std::swap(document.m_pattern, m_other);
        if (m_otherPlot)
            std::swap(document.m_populations, *m_otherPlot);
        if (m_selections) {
            std::swap(m_selections->first, m_selections->second);
            document.m_selection = m_selections->first;
        }
    }
    CellPlanes &kept() override { return m_other.cells; }

    Pattern m_other;
    std::optional<Populations> m_otherPlot;
    std::optional<std::pair<std::optional<BigRect>, std::optional<BigRect>>> m_selections; ///< its own, and the other
};

} // namespace stonecell::life
