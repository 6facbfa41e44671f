#pragma once

#include "app/editor/Jobs.h"
#include "app/go/GoDocument.h"

#include <QAbstractListModel>
#include <QImage>
#include <QSet>
#include <QTimer>

namespace stonecell::go {

/// The figures of the editor's line, with thumbnails. Only those that a view asks for are drawn, on another thread, and
/// an old thumbnail stays until its successor is ready.
class FigureList final : public QAbstractListModel
{
    Q_OBJECT

public:
    FigureList(GoDocument &document, QWidget *view);

    static constexpr int thumbnailSide = 104;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

    /// False in the moment after an edit, when the rows are still those of the old record.
    bool isCurrent() const { return m_trail.tree().isSameVersion(m_document.cursor().tree); }
    NodeId lastNodeOf(int row) const { return m_trail.line()[m_figures[row].last]; }
    /// Of the figure that holds the document's current node.
    int currentRow() const;

signals:
    void refreshed();

private:
    struct Thumbnail
    {
        int row = 0;
        int version = 0;
        QImage image;
        QString caption;
    };

    void refresh();
    void drawWanted();
    void showDrawn(const QList<Thumbnail> &drawn);
    QString titleOf(int row) const;

    GoDocument &m_document;
    QWidget *m_view;
    Trail m_trail;
    QList<NodeRange> m_figures;
    int m_themeSerial = 0;
    int m_version = 0;
    QHash<int, Thumbnail> m_thumbnails;
    mutable QSet<int> m_wanted;
    QTimer m_refreshTimer;
    mutable QTimer m_drawTimer;
    LatestJob m_job;
};

} // namespace stonecell::go
