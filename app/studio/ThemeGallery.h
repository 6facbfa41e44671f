#pragma once

#include "core/style/Element.h"

#include <QListWidget>

namespace stonecell {

/// Every installed theme, each with a preview of every kind of board.
class ThemeGallery final : public QListWidget
{
    Q_OBJECT

public:
    ThemeGallery();

    void setCurrentTheme(const QString &name);

signals:
    void chosen(const QString &name);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void listThemes();
    void drawPreview(QListWidgetItem &item) const;

    QList<Element> m_covers;
    QString m_current;
};

} // namespace stonecell
