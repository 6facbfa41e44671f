#include "app/post/PostRenderer.h"

#include "app/editor/ThemeLibrary.h"
#include "app/editor/Watching.h"
#include "app/post/PostDocument.h"

#include <QDeadlineTimer>

namespace stonecell::post {
namespace {

/// The first few, as many as take a moment.
QList<DrawingPtr> drawSome(const QList<Subject> &subjects, const Job &job)
{
    const QDeadlineTimer moment(60);
    QList<DrawingPtr> drawings;
    for (const Subject &subject : subjects) {
        const DrawingPtr drawing = draw(subject, job);
        if (drawing->error && job.isCancelled())
            break;
        drawings.append(drawing);
        if (moment.hasExpired() || job.isCancelled())
            break;
    }
    return drawings;
}

} // namespace

PostRenderer::PostRenderer(PostDocument &document, QObject *parent)
    : QObject(parent), m_document(document), m_settleTimer(80, [this] {
          watchOnly(m_watcher, m_draft->linkedPaths);
          emit m_document.changed();
      })
{
    connect(&document, &Document::changed, this, &PostRenderer::parse);
    connect(&ThemeLibrary::instance(), &ThemeLibrary::themeChanged, this, [this] {
        m_drawing.hurry();
        m_batch.clear();
        m_known.clear();
        emit m_document.changed();
    });

    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settleTimer, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settleTimer, qOverload<>(&QTimer::start));
    parse();
}

void PostRenderer::parse()
{
    const LinkScope scope = m_document.scope();
    m_parsing.run(
        [text = m_document.text(), scope, look = m_document.look()](const Job &) { return draftOf(text, scope, look); },
        [this, scope](const DraftPtr &draft) {
            if (scope == m_document.scope()) // A post learns its folder just after it has opened.
                adopt(draft);
        });
}

void PostRenderer::adopt(const DraftPtr &draft)
{
    const DraftPtr old = std::exchange(m_draft, draft);
    if (old->linkedPaths != draft->linkedPaths)
        watchOnly(m_watcher, draft->linkedPaths);
    if (old->subjects.size() != draft->subjects.size() || old->post.diagrams.size() != draft->post.diagrams.size())
        m_drawings = QList<DrawingPtr>(draft->subjects.size());
    const QHash<Subject, DrawingPtr> known = std::exchange(m_known, {});
    for (const Subject &subject : draft->subjects)
        m_known.insert(subject, known.value(subject));
    if (!std::ranges::all_of(m_batch, [this](const Subject &subject) { return m_known.contains(subject); }))
        m_drawing.hurry();
    takeDrawings({});
}

void PostRenderer::takeDrawings(const QList<DrawingPtr> &drawings)
{
    m_drawCount += drawings.size();
    for (qsizetype i = 0; i < std::min(drawings.size(), m_batch.size()); ++i) {
        if (m_known.contains(m_batch[i]))
            m_known[m_batch[i]] = drawings[i];
    }
    for (qsizetype i = 0; i < m_drawings.size(); ++i) {
        if (const DrawingPtr drawing = m_known.value(m_draft->subjects[i]))
            m_drawings[i] = drawing;
    }
    drawMore();
    emit updated();
}

void PostRenderer::drawMore()
{
    if (m_drawing.isBusy())
        return;
    QList<qsizetype> missing;
    for (qsizetype i = 0; i < m_drawings.size(); ++i) {
        if (const auto known = m_known.constFind(m_draft->subjects[i]); known != m_known.cend() && !*known)
            missing.append(i);
    }
    std::ranges::sort(missing, {}, [this](qsizetype i) { return std::abs(m_draft->lines[i] - m_lineInView); });
    constexpr qsizetype mostInBatch = 64;
    m_batch.clear();
    for (const qsizetype i : missing.mid(0, mostInBatch)) {
        if (!m_batch.contains(m_draft->subjects[i]))
            m_batch.append(m_draft->subjects[i]);
    }
    if (!m_batch.isEmpty()) {
        m_drawing.run([batch = m_batch](const Job &job) { return drawSome(batch, job); },
                      [this](const QList<DrawingPtr> &drawings) { takeDrawings(drawings); });
    }
}

QList<SourceView::Mark> PostRenderer::faults() const
{
    const Post &post = m_draft->post;
    QList<SourceView::Mark> marks;
    for (const Diagnostic &error : post.errors)
        marks.append({error, true});
    for (const Diagnostic &warning : post.warnings.list())
        marks.append({warning, false});
    for (qsizetype i = 0; i < m_drawings.size(); ++i) {
        const DrawingPtr &drawing = m_drawings[i];
        if (!drawing)
            continue;
        const auto placed = [&](const Diagnostic &own) {
            return i < post.diagrams.size() ? post.diagrams[i].inPost(own)
                                            : Diagnostic{own.message, {m_draft->lines[i], 1}};
        };
        if (drawing->error)
            marks.append({placed(*drawing->error), true});
        for (const Diagnostic &warning : drawing->warnings)
            marks.append({placed(warning), false});
    }
    std::ranges::stable_sort(
        marks, {}, [](const SourceView::Mark &mark) { return std::pair(mark.fault.location.line, !mark.isError); });
    return marks;
}

} // namespace stonecell::post

#include "moc_PostRenderer.cpp"
