#pragma once

#include "core/style/Trace.h"

#include <QTextBrowser>

namespace stonecell {

/// Shows one element: its ancestors, the rules that match it with what they lost struck out, and its computed values.
class RuleInspector final : public QTextBrowser
{
    Q_OBJECT

public:
    RuleInspector();

    bool hasPath() const { return !m_path.isEmpty(); }
    void setPath(const ElementPath &path);
    void setSheet(const StyleSheet &sheet);

signals:
    void ruleChosen(const QString &file, int line);

private:
    void refresh();
    void follow(const QUrl &link);

    ElementPath m_path;
    qsizetype m_shown = 0; ///< within the path
    StyleSheet m_sheet;
};

} // namespace stonecell
