#include "app/studio/RuleInspector.h"

#include <QFileInfo>
#include <QScrollBar>

namespace stonecell {
namespace {

QString selectorFor(const Element &element)
{
    QString text = element.type;
    for (const auto &[name, value] : element.attributes)
        text += value.isEmpty() ? u"[%1]"_s.arg(name)
                                : (value.contains(u' ') ? u"[%1=\"%2\"]"_s : u"[%1=%2]"_s).arg(name, value);
    return element.text.isEmpty() ? text : text + u":data(\"%1\")"_s.arg(element.text);
}

Element treeAlong(const ElementPath &path)
{
    Element tree = path.first();
    if (path.size() > 1)
        tree.children = {treeAlong(path.sliced(1))};
    return tree;
}

QString heading(const QString &text)
{
    return u"<p style=\"margin:10px 0 2px\"><b>%1</b></p>"_s.arg(text.toHtmlEscaped());
}

/// The last rule comes first, since it is the one that wins.
QString rulesOf(const StyledElement &styled, const StyleSheet &sheet)
{
    QString html;
    for (const StyleRule *rule : styled.rules) {
        QStringList declarations;
        for (const Declaration &declaration : rule->declarations) {
            const QString text = u"%1: %2"_s.arg(declaration.property, declaration.writtenValue).toHtmlEscaped();
            declarations.append(styled.overrides(declaration) ? u"<s>%1</s>"_s.arg(text) : text);
        }
        if (declarations.isEmpty()) // It only sets variables.
            continue;
        html.prepend(
            u"<p style=\"margin:4px 0 0\"><a href=\"rule:%1\">%2 &nbsp;·&nbsp; %3:%4</a></p><p style=\"margin:0 0 0 14px\">%5</p>"_s
                .arg(QString::number(rule - sheet.rules.constData()), rule->text.toHtmlEscaped(),
                     QFileInfo(rule->file).fileName().toHtmlEscaped(), QString::number(rule->line),
                     declarations.join(u"<br>")));
    }
    return html.isEmpty() ? RuleInspector::tr("No rule matches.") : html;
}

QString valuesOf(const QList<StyledElement> &lineage)
{
    QMap<QString, QString> values;
    for (const StyledElement &styled : lineage) {
        const bool isAncestor = &styled != &lineage.last();
        for (const Declaration *declaration : styled.declarations()) {
            const QString value = declaration->value.toHtmlEscaped();
            if (!isAncestor)
                values[declaration->property] = value;
            else if (declaration->isInherited)
                values[declaration->property] =
                    RuleInspector::tr("%1 <i>(from %2)</i>").arg(value, styled.element->type);
        }
    }
    const QString row = u"<tr><td style=\"white-space:pre\">%1   </td><td>%2</td></tr>"_s;
    const QRectF box = lineage.last().box;
    const auto pixels = [&](double cells) { return qRound(cells * lineage.first().style.cellSize); };
    QString html = row.arg(RuleInspector::tr("box"), RuleInspector::tr("%1 × %2 px at %3, %4")
                                                         .arg(pixels(box.width()))
                                                         .arg(pixels(box.height()))
                                                         .arg(pixels(box.x()))
                                                         .arg(pixels(box.y())));
    for (const auto &[property, value] : values.asKeyValueRange())
        html += row.arg(property, value);
    return u"<table>%1</table>"_s.arg(html);
}

} // namespace

RuleInspector::RuleInspector()
{
    setObjectName(u"inspector"_s);
    setAccessibleName(tr("Rules of the element"));
    setOpenLinks(false);
    setPlaceholderText(tr("Choose Inspect, and point at anything on the board to see the rules that style it."));
    connect(this, &QTextBrowser::anchorClicked, this, &RuleInspector::follow);
}

void RuleInspector::setPath(const ElementPath &path)
{
    // The user may have climbed to an ancestor, and stays there while the element is the same.
    if (!std::ranges::equal(path, m_path, {}, selectorFor, selectorFor))
        m_shown = path.size() - 1;
    m_path = path;
    refresh();
}

void RuleInspector::setSheet(const StyleSheet &sheet)
{
    m_sheet = sheet;
    refresh();
}

void RuleInspector::refresh()
{
    if (m_path.isEmpty()) {
        clear();
        return;
    }
    QStringList steps;
    for (qsizetype i = 0; i < m_path.size(); ++i) {
        const QString text = selectorFor(m_path[i]).toHtmlEscaped();
        steps.append(i == m_shown ? u"<b>%1</b>"_s.arg(text)
                                  : u"<a href=\"element:%1\">%2</a>"_s.arg(QString::number(i), text));
    }
    const int scrolled = verticalScrollBar()->value();
    const Element tree = treeAlong(m_path.first(m_shown + 1));
    const QList<StyledElement> lineage = styleTree(tree, m_sheet);
    setHtml(u"<style>a{text-decoration:none}</style><p style=\"margin:0\">%1</p>"_s.arg(steps.join(u" › "))
            + heading(tr("Rules")) + rulesOf(lineage.last(), m_sheet) + heading(tr("Computed values"))
            + valuesOf(lineage));
    verticalScrollBar()->setValue(scrolled);
}

void RuleInspector::follow(const QUrl &link)
{
    const int index = link.path().toInt();
    if (link.scheme() == u"rule") {
        emit ruleChosen(m_sheet.rules.at(index).file, m_sheet.rules.at(index).line);
        return;
    }
    m_shown = index;
    refresh();
}

} // namespace stonecell

#include "moc_RuleInspector.cpp"
