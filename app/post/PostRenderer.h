#pragma once

#include "app/editor/Delay.h"
#include "app/editor/Jobs.h"
#include "app/editor/SourceView.h"
#include "app/post/Draft.h"

#include <QFileSystemWatcher>

namespace stonecell::post {

class PostDocument;

/// Follows a post and the files that it links to. One thread takes the text apart after each change, and another draws
/// those of its diagrams that have not been drawn before, nearest first to where the user looks.
class PostRenderer final : public QObject
{
    Q_OBJECT

public:
    PostRenderer(PostDocument &document, QObject *parent);

    /// It may be some keystrokes behind the text.
    const Draft &draft() const { return *m_draft; }
    /// Whether it is not.
    bool isDraftCurrent() const { return !m_parsing.isBusy(); }
    /// For one of the draft's subjects. Until that is drawn, it is null or the drawing that stood in its place.
    const DrawingPtr &drawing(qsizetype subject) const { return m_drawings[subject]; }
    /// By their lines.
    QList<SourceView::Mark> faults() const;

    void setLineInView(int line) { m_lineInView = line; }
    bool isDrawing() const { return m_drawing.isBusy(); }
    bool isBusy() const { return m_parsing.isBusy() || isDrawing(); }
    /// How many drawings it has made so far.
    qsizetype drawCount() const { return m_drawCount; }

signals:
    /// There is a new draft, or more is drawn.
    void updated();

private:
    void parse();
    void adopt(const DraftPtr &draft);
    void drawMore();
    void takeDrawings(const QList<DrawingPtr> &drawings);

    PostDocument &m_document;
    DraftPtr m_draft = std::make_shared<Draft>();
    QList<DrawingPtr> m_drawings;
    QHash<Subject, DrawingPtr> m_known; ///< all of the draft's subjects, with null for those yet to be drawn
    QList<Subject> m_batch;             ///< that is being drawn
    int m_lineInView = 1;
    qsizetype m_drawCount = 0;
    QFileSystemWatcher m_watcher;
    Delay m_settleTimer; ///< A program may save in several steps, with no file at all between two of them.
    LatestJob m_parsing;
    LatestJob m_drawing;
};

} // namespace stonecell::post
