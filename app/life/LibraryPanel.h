#pragma once

#include "app/editor/Jobs.h"
#include "core/life/Pattern.h"

#include <QWidget>

class QLineEdit;
class QListWidget;
class QListWidgetItem;
class QMenu;

namespace stonecell::life {

struct LibraryEntry;

/// The patterns that come with Stonecell and those in the user's folders, as a list to search. They are read in the
/// background when it is first shown.
class LibraryPanel final : public QWidget
{
    Q_OBJECT

public:
    LibraryPanel();

signals:
    void stampRequested(const Pattern &pattern);
    void openRequested(const QString &source);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void reload();
    void addEntry(const LibraryEntry &entry);
    void filter();
    bool matches(const QListWidgetItem &item) const;
    QString currentSource() const;
    void stamp();
    void fillFolderMenu(QMenu &menu);

    QLineEdit *m_search;
    QListWidget *m_list;
    LatestJob m_listing;
    std::optional<QStringList> m_listedFolders;
};

} // namespace stonecell::life
