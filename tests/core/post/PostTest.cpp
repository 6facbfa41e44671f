#include "core/post/Post.h"
#include "app/publish/PostDrawing.h"
#include "core/catalog/Catalog.h"
#include "core/io/Files.h"
#include "core/post/PostEditing.h"
#include "core/post/RecordPost.h"

#include <QTemporaryDir>
#include <QTest>

using namespace stonecell;
using Kind = TextNode::Kind;

namespace {

QString block(const QString &words = {})
{
    return "```life " + words + "\n3o!\n```\n\n";
}

QString slice(const QString &text, SourceRange range)
{
    return text.sliced(range.start, range.length());
}

QList<Kind> kindsOf(const TextNode &parent)
{
    QList<Kind> kinds;
    std::ranges::transform(parent.children, std::back_inserter(kinds), &TextNode::kind);
    return kinds;
}

ContentPtr boardOf(const QByteArray &text)
{
    Warnings warnings;
    return readContent(text, {}, warnings).value().content;
}

Result<Page> drawn(const DiagramBlock &one, bool isLive = false)
{
    Warnings warnings;
    return drawDiagram(DiagramKey::of(one, {}, {}, isLive), warnings);
}

QStringList captionsOf(const Page &page)
{
    QStringList captions;
    for (const Figure *figure : figuresOf(page))
        captions.append(figure->caption);
    return captions;
}

const QByteArray commented = "(;SZ[9]GN[A \"game\": one];B[cc]C[1. *Not* <x> a_b `go:a` [y\\](z)\n- two];W[gg]"
                             "(;B[cg]C[Calm.];W[gc])(;B[gf]C[Sharp.];W[fg]))";

} // namespace

class PostTest : public QObject
{
    Q_OBJECT

private slots:
    void whatIsNotShownIsReported()
    {
        for (const char *text :
             {"---\nOpening words.\n---\ntext", "a\n\n<!-- open\n\nb", "a\n\n[^1]: unused", "[a](#nowhere)"})
            QVERIFY2(parsePost(text).warnings.list().size() == 1, text);
        QVERIFY(parsePost("# A\n\n[a](#a)[^1]\n\n[^1]: used\n\n```\n[^2]: code\n```").warnings.isEmpty());
    }

    void diagramsAreNumberedAsTheyAreShown()
    {
        const Post post = parsePost("a[^1]\n\n[^1]: b\n\n    ```sgf\n    (;)\n    ```\n\n```sgf\n(;)\n```\n");
        QCOMPARE(post.diagrams[0].number, 2);
        QCOMPARE(post.diagrams[1].number, 1);
    }

    void proseIsKeptAsItsAuthorMeant()
    {
        QCOMPARE(parsePost("日本語の\n文章 a\nb").text.plainText(), "日本語の文章 a b");
        QCOMPARE(parsePost("??? what is this").text.plainText(), "??? what is this");
    }

    void piecesKnowTheirPlacesWithAnyLineEnding()
    {
        for (const char *ending : {"\n", "\r\n", "\r"}) {
            const QString text =
                QString(
                    "---\ntitle: T\n---\n# É😀\n\nOne\ntwo\n\n> ```sgf name=a\n> (;SZ[9])\n> ```\n\n| a |\n|---|\n| b |\n")
                    .replace('\n', ending);
            const Post post = parsePost(text);
            QCOMPARE(kindsOf(post.text), (QList{Kind::Heading, Kind::Paragraph, Kind::Quote, Kind::Table}));
            QCOMPARE(post.front.title, "T");
            QCOMPARE(slice(text, post.text.children[1].range), QString("One") + ending + "two");
            const DiagramBlock &diagram = post.diagrams.first();
            QCOMPARE(diagram.line, 9);
            QCOMPARE(diagram.body, "(;SZ[9])\n");
            QCOMPARE(slice(text, diagram.infoRange), "sgf name=a");
            QCOMPARE(slice(text, diagram.bodyRange), QString("> (;SZ[9])") + ending);
        }
    }

    void frontMatterIsYamlOrToml()
    {
        for (const char *text : {"---\ntitle: 'A: b'\nauthors: [X, Y]\ndate: 2020-01-02T03:04:05Z\nlang: zh-TW\n---\n",
                                 "+++\ntitle = \"A: b\"\nauthors = [\"X\", \"Y\"]\ndate = 2020-01-02T03:04:05Z\n"
                                 "lang = 'zh-TW'\n[extra]\ntitle = \"no\"\n+++\n"}) {
            const Post post = parsePost(text);
            QCOMPARE((QStringList{post.front.title, post.front.author, post.front.date, post.language.code()}),
                     (QStringList{"A: b", "X, Y", "2020-01-02", "zh-Hant"}));
        }
        QCOMPARE(parsePost("---\nx: 1\ntitle: a: b\n---\n").warnings.list().value(0).location.line, 3);
    }

    void referencesFollowTheNumbers()
    {
        const QString text =
            "`[](#b)` [](#b) [](#c)\n\n" + block() + block("unnumbered") + block("name=b") + block("name=b");
        const Post post = parsePost(text);
        QCOMPARE(post.text.children.front().plainText(), "[](#b) Dia.\u00a02 Dia.\u00a0?");
        QCOMPARE(post.references.first().range, (SourceRange{9, 15}));
        QCOMPARE(post.errors.size(), 2);
        QVERIFY(post.errors[0].message.contains("named \"b\" already"));
        QCOMPARE(post.errors[1].location, (Location{1, 17}));
        const Post sparing = parsePost("---\nnumber-diagrams: false\n---\n" + block() + block("name=b"));
        QCOMPARE((QList{sparing.diagrams[0].number, sparing.diagrams[1].number}), (QList{0, 1}));
    }

    void diagramsStandAbreastOrBesideTheirText()
    {
        const Post post = parsePost(block("place=row").repeated(4) + block("place=left") + "A\n\n- b\n\n# C\n\n"
                                    + block("place=row"));
        QCOMPARE(kindsOf(post.text), (QList{Kind::Abreast, Kind::Abreast, Kind::Beside, Kind::Heading, Kind::Diagram}));
        QCOMPARE(post.text.children[1].children.size(), 2U);
        QCOMPARE(kindsOf(post.text.children[2]), (QList{Kind::Diagram, Kind::Paragraph, Kind::Bullets}));
    }

    void aDiagramInAnAdmonitionOrAFootnoteIsOne()
    {
        const Post post = parsePost(
            "A[^n]\n\n[^n]: B\n\n    ```life\n    3o!\n    ```\n\n!!! tip\n    ```life\n    3o!\n    ```\n\n```\n!!! code\n```\n");
        QCOMPARE(kindsOf(post.text), (QList{Kind::Paragraph, Kind::Quote, Kind::CodeBlock, Kind::Footnote}));
        QCOMPARE(kindsOf(post.text.children[1]), (QList{Kind::Paragraph, Kind::Diagram}));
        QCOMPARE(post.text.children[2].text, "!!! code");
        QCOMPARE(kindsOf(post.text.children[3]), (QList{Kind::Paragraph, Kind::Diagram}));
    }

    void onlyTheNamesOfStonesBecomeStones()
    {
        const Post post = parsePost("`go:black` `go:embed` `go:` `go:white 12` `go:blackb` `go:black square` `go:a`");
        QStringList descriptions;
        for (const InlineStone &stone : post.stones) {
            Warnings warnings;
            const Page page = drawDiagram(DiagramKey::of(stone, {}, false), warnings).value();
            descriptions.append(figuresOf(page).first()->description.toLower());
        }
        QCOMPARE(descriptions.size(), 4);
        for (int i = 0; const char *words : {"black stone", "12", "square", "letter a"})
            QVERIFY2(descriptions[i++].contains(words), qPrintable(descriptions.join('|')));
    }

    void endlessNestingIsAnError()
    {
        QVERIFY(!parsePost(QString("*a ").repeated(5000) + QString("b* ").repeated(5000)).errors.isEmpty());
    }

    void aFaultIsLocatedInThePost()
    {
        const Post post = parsePost("A\n\n> ```sgf\n> (;SZ[9]\n> ;B[zz])\n> ```\n");
        QCOMPARE(post.diagrams.first().inPost(drawn(post.diagrams.first()).error()).location, (Location{5, 4}));
    }

    void aKeyFollowsItsFileAndNotItsPlace()
    {
        const QTemporaryDir folder;
        const auto keyOf = [&](const QString &before) {
            return DiagramKey::of(parsePost(before + "```sgf file=a.sgf\n```\n").diagrams.last(), {folder.path()}, {},
                                  false);
        };
        const DiagramKey absent = keyOf({});
        QVERIFY(writeFile(folder.filePath("a.sgf"), "(;SZ[9])"));
        const DiagramKey first = keyOf({});
        QVERIFY(first != absent);
        QVERIFY(first == keyOf(block()));
        QVERIFY(writeFile(folder.filePath("a.sgf"), "(;SZ[13])"));
        QVERIFY(first != keyOf({}));
    }

    void aRecordsOwnLabelsGoUnderTheBlocksNumber()
    {
        const Post post = parsePost("```sgf variations\n" + commented + "\n```\n");
        const Page page = withNumber(drawn(post.diagrams.first()).value(), 4);
        QCOMPARE(page.title, "Dia. 4");
        QVERIFY2(captionsOf(page).last().startsWith("Dia. 4.1 "), qPrintable(captionsOf(page).last()));
    }

    void aReplayOnPaperShowsItsMoves()
    {
        const Post post = parsePost("```sgf replay at=1\n(;SZ[9];B[cc];W[gg])\n```\n");
        QVERIFY(std::holds_alternative<Steps>(drawn(post.diagrams.first(), true)->blocks.front()));
        const Page still = drawn(post.diagrams.first()).value();
        QVERIFY(figuresOf(still).first()->description.contains("2 white G3"));
    }

    void anyValueSurvivesAFence()
    {
        for (const char *caption :
             {"a b", "", "\"a\"", "it's \"a\"", "a`b", "&amp; \\* \\", "one\ntwo", "{a}", "a,b=c"}) {
            const GivenOptions options{{"caption", caption}, {"crop", "0,0,3,3"}, {"animate", {}}};
            const Post post = parsePost(fencedBlock({"life", "#C ```\n3o!"}, options));
            QCOMPARE(post.diagrams.value(0).options, options);
            QCOMPARE(post.diagrams.first().body, "#C ```\n3o!\n");
        }
    }

    void optionsChangeAlone_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("plain") << " SGF  caption='A b'   at=3 crop=auto "
                               << " SGF  caption='A b' crop=none coordinates ";
        QTest::newRow("braces") << "{#x .sgf crop=auto, caption='A b'}"
                                << "{#x .sgf crop=none, caption='A b' coordinates}";
        QTest::newRow("none") << "sgf" << "sgf coordinates crop=none caption=\"A b\"";
    }

    void optionsChangeAlone()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        const QString form = "A\r\n\r\n~~~%1\r\n(;SZ[9])\r\n~~~\r\n";
        const QString text = form.arg(before);
        const DiagramBlock diagram = parsePost(text).diagrams.first();
        QCOMPARE(
            editOfOptions(text, diagram, {{"caption", "A b"}, {"crop", "none"}, {"coordinates", {}}}).appliedTo(text),
            form.arg(after));
        QVERIFY(editOfOptions(text, diagram, diagram.options).isEmpty());
    }

    void aBodyChangesAlone()
    {
        const auto edited = [](const QString &text, const BlockBody &body) {
            return editOfBody(text, parsePost(text).diagrams.first(), body).appliedTo(text);
        };
        QCOMPARE(edited("> ```life  animate\r\n> 3o!\r\n>  ````\r\nB", {"rle", "#N a\no!\n"}),
                 "> ```life  animate\r\n> #N a\r\n> o!\r\n>  ````\r\nB");
        QCOMPARE(edited("- ```senseis\n  $$\n  ```\n", {"sgf", "(;C[\n```\n])\n"}),
                 "- ````sgf\n  (;C[\n  ```\n  ])\n  ````\n");
        QCOMPARE(edited("```life\n3o!", {"rle", "o!\n"}), "```life\no!\n```");
        const QString same = ">```life\n> 3o!\n>```";
        QVERIFY(editOfBody(same, parsePost(same).diagrams.first(), {"rle", "3o!\n"}).isEmpty());
    }

    void aNotationIsKeptOnlyIfItHoldsTheBoard()
    {
        QCOMPARE(blockBodyOf(*boardOf("$$ +---\n$$ | X O\n$$ | . 1\n"), "senseis")->tag, "senseis");
        QCOMPARE(blockBodyOf(*boardOf("(;SZ[9];B[cc]C[Words.])"), "senseis")->tag, "sgf");
        QCOMPARE(blockBodyOf(*boardOf("(;SZ[9](;B[cc])(;B[dd]))"), "senseis")->tag, "sgf");
        QCOMPARE(blockBodyOf(*boardOf("(;SZ[9];B[cc])"), "gib")->tag, "sgf");
        QCOMPARE(blockBodyOf(*boardOf(".O.\n..O\nOOO\n"), "cells")->tag, "cells");
    }

    void aRecordBecomesAPostThatSaysTheSame()
    {
        Warnings warnings;
        const QString text = postOf(*boardOf(commented), {}, warnings).value();
        const Post post = parsePost(text);
        QVERIFY2(post.errors.isEmpty() && post.warnings.isEmpty() && post.stones.isEmpty(), qPrintable(text));
        QCOMPARE(post.front.title, "A \"game\": one");
        const QString words = post.text.plainText();
        QVERIFY2(words.contains("1. Not <x> a_b `go:a` [y](z) - two"), qPrintable(words));
        QVERIFY2(words.contains("Calm. See Dia.\u00a0") && words.contains("Sharp."), qPrintable(words));
        QCOMPARE(post.references.value(0).diagram, 1);
    }

    void theFiguresOfALongGameAreKept()
    {
        const ContentPtr game = boardOf(readSource("sample:ear-reddening").value());
        Warnings warnings;
        QStringList descriptions;
        for (const DiagramBlock &diagram : parsePost(postOf(*game, {}, warnings).value()).diagrams)
            descriptions += boardOf(diagram.body.toUtf8())->descriptions({}, {}).value();
        const Page page = drawn({.words = "figures=50", .body = readSource("sample:ear-reddening").value()}).value();
        QStringList expected;
        for (const Loop &picture : picturesOf(page))
            expected.append(picture.description);
        QCOMPARE(descriptions, expected);
    }
};

QTEST_GUILESS_MAIN(PostTest)
#include "PostTest.moc"
