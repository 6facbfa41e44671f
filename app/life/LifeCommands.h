#pragma once

#include "app/life/LifeDocument.h"

#include <QScopedValueRollback>

namespace stonecell::life {

/// What a step of the history puts in the place of the document's own.
struct LifeDocument::Snapshot
{
    Pattern pattern;
    Timeline timeline;
    std::optional<Populations> plot;  ///< for a change that would otherwise spoil the present one for good
    std::optional<BigRect> selection; ///< for one that moves it
};

/// The undo command of LifeDocument, for its own use. It swaps, and so is its own inverse.
class LifeDocument::Command final : public QUndoCommand
{
public:
    /// The parts of one stroke have its number, and merge.
    Command(LifeDocument &document, const QString &text, Snapshot snapshot, int stroke)
        : QUndoCommand(text), m_document(document), m_other(std::move(snapshot)), m_stroke(stroke)
    {
        if (m_other.selection)
            m_selections = {document.m_selection, m_other.selection};
    }

    int id() const override { return m_stroke; }
    bool mergeWith(const QUndoCommand *) override { return true; }

    void undo() override
    {
        // The stack is at work on this command, and itself drops it if its run turns out to be empty.
        const QScopedValueRollback isUndoing(m_document.m_isUndoing, true);
        m_document.stop();
        redo();
    }

    void redo() override
    {
        std::swap(m_document.m_pattern, m_other.pattern);
        std::swap(m_document.m_timeline, m_other.timeline);
        if (m_other.plot)
            std::swap(m_document.m_populations, *m_other.plot);
        std::swap(m_selections.first, m_selections.second);
        if (m_other.selection)
            m_document.m_selection = m_selections.first;
        m_document.refresh();
    }

    /// The cells before a stroke share nearly all their leaves with those after it.
    qint64 bytes() const
    {
        const double leaves = m_stroke < 0 ? m_other.pattern.cells.leafCount() : 1;
        const qint64 plot = m_other.plot ? m_other.plot->samples().size() * 2 * qint64(sizeof(Populations::Sample)) : 0;
        return plot + qint64(std::min(leaves + m_other.timeline.leafCount(), 1e5)) * qint64(sizeof(Quad::Rows));
    }

    /// An undo stack cannot drop its oldest commands, but it passes over obsolete ones.
    void forget()
    {
        m_other = {};
        setText(tr("(too old to undo)"));
        setObsolete(true);
    }

private:
    LifeDocument &m_document;
    Snapshot m_other;
    int m_stroke;
    std::pair<std::optional<BigRect>, std::optional<BigRect>> m_selections; ///< the document's, and the other
};

} // namespace stonecell::life
