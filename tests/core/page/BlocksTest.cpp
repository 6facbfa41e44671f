// Every writer walks the same tree, and none knows a board.

#include "app/paint/SheetLayout.h"
#include "core/latex/LatexPage.h"
#include "core/web/Html.h"
#include "core/web/HtmlPage.h"

#include <QRegularExpression>
#include <QTest>

using namespace stonecell;

namespace {

Figure figure(const QString &caption)
{
    return {.scene = {.grid = {0, 0, 3, 3}, .cellSize = 20}, .caption = caption};
}

/// Each block has one word of its own, and some have text that would be markup.
Page pageOfEveryBlock()
{
    const Fold fold{"Open", "w7", {figure("w8")}};
    return {"w0",
            {},
            {Prose{{{.text = "w1 <i> \\par"}}}, Heading{"w2"},
             Group{Group::Kind::Problems, {Group{Group::Kind::Problem, {figure("w3"), fold}}}},
             Table{{"w4", "a & b"}, {{"w5", "1"}}}, figure("w6")}};
}

QString wordsIn(const QString &text)
{
    QString digits;
    for (const QRegularExpressionMatch &word : QRegularExpression("\\bw(\\d)").globalMatch(text))
        digits += word.captured(1);
    return digits;
}

} // namespace

class BlocksTest : public QObject
{
    Q_OBJECT

private slots:
    void aWebPageHasItsFoldsInPlace()
    {
        const QString html = QString(htmlPage(pageOfEveryBlock())).section("<body>", 1);
        QCOMPARE(wordsIn(html), "01238456");
        QVERIFY(html.contains("w1 &lt;i&gt;") && html.contains("<th scope=\"col\">a &amp; b</th>"));
    }

    void latexHasThemAtTheEnd()
    {
        Warnings warnings;
        const QString latex =
            latexPage(pageOfEveryBlock(), {}, [](Figure &) { return QString(); }, false, warnings).value();
        QCOMPARE(wordsIn(latex), "012345678");
        QVERIFY(latex.contains("\\textbackslash{}par") && latex.contains("w4 & a \\& b"));
    }

    void soHasPaper()
    {
        QStringList lines;
        for (const Booklet::Sheet &sheet : layOutSheets(pageOfEveryBlock(), {5950, 8420}, 0)) {
            for (const TextBlock::Line &line : sheet.lines)
                lines.append(line.layout->text());
        }
        QCOMPARE(wordsIn(lines.join(' ')), "012345678");
    }

    void aTableNamesItsRowsAndKeepsItsWordsAsText()
    {
        const Table table{{"a", "b"}, {{"<c>\n<d>", "1"}, {"e", "2"}}, "<f>", {"<g>"}, 1, true, 1};
        const QString html = htmlPage({"title", {}, {Group{Group::Kind::Section, {figure("h"), table}}}});
        QVERIFY(html.contains("&lt;c&gt; <small>&lt;d&gt;</small>") && html.contains("<caption>&lt;f&gt;"));
        QVERIFY(html.contains("<p>&lt;g&gt;</p>") && html.contains(" checked><span><strong>e</strong>"));
        QCOMPARE(html.count("<th scope=\"row\">"), 2);
    }

    void aLongTableRepeatsItsHeaderOnEachSheet()
    {
        const Table table{{"head", "b"}, QList<QStringList>(60, {"row\ndetail", "1"})};
        const QList<Booklet::Sheet> sheets = layOutSheets({"title", {}, {figure("a"), table}}, {5950, 8420}, 0);
        const auto textOf = [](const TextBlock::Line &line) { return line.layout->text(); };
        QCOMPARE_GT(sheets.size(), 1);
        qsizetype rows = 0;
        for (const Booklet::Sheet &sheet : sheets) {
            QCOMPARE(std::ranges::count(sheet.lines, "head", textOf), 1);
            rows += std::ranges::count(sheet.lines, "row", textOf);
        }
        QCOMPARE(rows, 60);
    }

    void textCannotBecomeMarkup()
    {
        const Html html =
            Html::element(u"p", {{u"class", "\"><a", Html::Attribute::Scoped}}, Html::text("</p>{é}\n\nx"))
            + Html::script("'</script>é'") + Html::style("</style>");
        QCOMPARE(html.toGuestBytes("s", "|"), "<p class=\"&quot;&gt;&lt;a s\">&lt;/p&gt;&#123;&#233;}&#10;|x</p>"
                                              "<script>|'<\\/script>\\u{e9}'|</script>|<style>|\\3c /style></style>");
    }
};

QTEST_MAIN(BlocksTest)
#include "BlocksTest.moc"
