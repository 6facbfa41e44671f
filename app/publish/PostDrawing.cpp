#include "app/publish/PostDrawing.h"

#include "app/publish/Export.h"
#include "core/catalog/BlockOptions.h"
#include "core/post/RecordPost.h"
#include "core/style/Theme.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace stonecell {
namespace {

/// A theme's path counts from the post.
Result<GivenOptions> ownOptions(const DiagramKey &key)
{
    return readOptionWords(key.words, blockOptions()).map([&key](GivenOptions given) {
        for (const QString &theme : {u"theme"_s, u"dark-theme"_s}) {
            if (given.contains(theme) && themePath(given[theme]).isEmpty())
                given[theme] = QDir::cleanPath(QDir(key.scope.folder).filePath(given[theme]));
        }
        return given;
    });
}

/// A default gives way to an option of the block that excludes it.
GivenOptions withDefaults(const GivenOptions &own, GivenOptions defaults)
{
    QStringList groups;
    for (const Option &option : blockOptions()) {
        if (own.contains(option.name) && !option.exclusiveGroup.isEmpty())
            groups.append(option.exclusiveGroup);
    }
    for (const Option &option : blockOptions()) {
        if (groups.contains(option.exclusiveGroup))
            defaults.remove(option.name);
    }
    defaults.insert(withoutPlacing(own));
    for (const Option &option : blockOptions()) {
        if (!option.companion.isEmpty() && !defaults.contains(option.companion) && !own.contains(option.name))
            defaults.remove(option.name);
    }
    return defaults;
}

Result<Reading> readBlock(const DiagramKey &key, const GivenOptions &own, Warnings &warnings, const Job &job)
{
    GivenOptions given = withDefaults(own, key.defaults);
    given.insert(u"beside"_s, key.scope.folder);
    const QString link = own.value(u"file"_s);
    if (link.isEmpty())
        return readContent(key.body.toUtf8(), given, warnings, job);
    if (!key.body.trimmed().isEmpty())
        return failure(Tr::tr("this block has both a board and a link to one; leave one out"));
    return key.scope.read(link).and_then([&](const QByteArray &bytes) {
        Warnings ofFile;
        Result<Reading> reading =
            readContent(bytes, besideFile(given, key.scope.find(link).value_or(QString())), ofFile, job);
        for (const Diagnostic &warning : ofFile.list())
            warnings.remark(ofLinkedFile(link, warning).message);
        if (ofFile.tellOfLoss())
            warnings.noteChosenLoss();
        return reading.map_error([&link](const Diagnostic &error) { return ofLinkedFile(link, error); });
    });
}

/// Whatever moves is left out, and a replay gives figures of its moves.
Result<Page> layOutStills(QList<Exportable> boards, GivenOptions given, Warnings &warnings, const Job &job)
{
    const auto layOut = [&](const GivenOptions &options) -> Result<Page> {
        for (Exportable &board : boards) {
            const Result<Options> still =
                OptionParser(options).parse(options, board.content->kind(), abilitiesOf(Format::Medium::Epub));
            if (!still)
                return failure(still);
            board.options = *still;
        }
        return layOutTogether(boards, warnings, job);
    };
    if (!given.contains(u"replay"_s) || given.contains(u"moves"_s))
        return layOut(given);
    if (!given.contains(u"at"_s) && needsFigureBreaks(*boards.first().content))
        given.insert(u"figures"_s, QString::number(usualFigureLength));
    if (!given.contains(u"at"_s) || given[u"at"_s] == u"end")
        return layOut(given);
    GivenOptions onward = given;
    onward.insert(u"moves"_s, u"%1-"_s.arg(onward.take(u"at"_s).toInt() + 1));
    const Result<Page> page = layOut(onward);
    return page ? page : layOut(given); // No move may follow.
}

Page withoutBoard(Page page)
{
    Scene &scene = figuresOf(page).first()->scene;
    scene.background = {};
    if (scene.dark) {
        auto dark = std::make_shared<Scene>(*scene.dark);
        dark->background = {};
        scene.dark = dark;
    }
    return page;
}

/// Calls `visit` with all that can hold a label, but for what is folded away.
template<typename Visit>
void forEachShown(Blocks &blocks, const Visit &visit)
{
    for (Block &block : blocks) {
        if (auto *group = std::get_if<Group>(&block))
            forEachShown(group->blocks, visit);
        else
            std::visit(visit, block);
    }
}

} // namespace

DiagramKey DiagramKey::of(const DiagramBlock &block, const LinkScope &scope, const GivenOptions &defaults, bool isLive)
{
    DiagramKey key{block.body, block.words, defaults, scope, {}, isLive};
    if (const QString link = block.file(); !link.isEmpty()) {
        const QFileInfo file(scope.find(link).value_or(QString()));
        if (file.exists())
            key.fileStamp = u"%1 %2 "_s.arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch()) + file.filePath();
    }
    return key;
}

DiagramKey DiagramKey::of(const InlineStone &stone, const GivenOptions &defaults, bool isLive)
{
    DiagramKey key{.body = stone.block.body, .words = stone.block.words, .isLive = isLive, .isStone = !stone.isMark};
    for (const QString &name : {u"theme"_s, u"dark-theme"_s, u"language"_s}) {
        if (defaults.contains(name))
            key.defaults.insert(name, defaults[name]);
    }
    return key;
}

size_t qHash(const DiagramKey &key, size_t seed)
{
    return qHashMulti(seed, key.body, key.words, key.fileStamp);
}

Result<Reading> readDiagram(const DiagramKey &key, Warnings &warnings, const Job &job)
{
    return ownOptions(key).and_then([&](const GivenOptions &own) { return readBlock(key, own, warnings, job); });
}

Result<Page> drawDiagram(const DiagramKey &key, Warnings &warnings, const Job &job, OptionParser *ofDefaults)
{
    const Result<GivenOptions> own = ownOptions(key);
    const Result<Reading> reading = own ? readBlock(key, *own, warnings, job) : failure(own);
    if (!reading)
        return failure(reading);

    // A block's own options must apply to it on a web page, and the defaults only to some block.
    const GivenOptions given = withDefaults(*own, key.defaults);
    OptionParser ofBlock(withoutPlacing(*own));
    const Result<QList<Exportable>> boards = exportables(reading->all, u"html"_s, given, ofBlock, warnings);
    if (!boards)
        return failure(boards);
    if (const Result<void> used = ofBlock.checkAllUsed(Tr::tr("this %1 block").arg(reading->content->kind().title));
        !used)
        return failure(used);
    if (ofDefaults)
        std::ignore = exportables(reading->all, u"html"_s, given, *ofDefaults, warnings);
    const Result<Page> page =
        key.isLive ? layOutTogether(*boards, warnings, job) : layOutStills(*boards, given, warnings, job);
    return key.isStone ? page.map(withoutBoard) : page;
}

Page withNumber(Page diagram, int number)
{
    if (number == 0)
        return diagram;
    const Language &say = diagram.language;
    const QString label = diagramLabel(QString::number(number), say);
    const QRegularExpression ownLabel(diagramLabel(uR"((\d+))"_s, say));
    QList<Figure *> figures;
    QList<QString *> words;
    const auto addLinks = [&words](QList<Link> &links) {
        for (Link &link : links)
            words.append(&link.text);
    };
    forEachShown(diagram.blocks, [&](auto &block) {
        if constexpr (requires { block.scene; }) {
            figures.append(&block);
            if (ownLabel.match(block.caption).capturedStart() == 0) // Any other caption is the author's.
                words.append(&block.caption);
            addLinks(block.links);
        } else if constexpr (requires { block.paragraphs; }) {
            for (Paragraph &paragraph : block.paragraphs)
                addLinks(paragraph.links);
        }
    });
    if (figures.size() == 1) {
        QString &caption = figures.first()->caption;
        caption = ownLabel.match(caption).captured() == caption ? label : withTitle(label, caption, say);
        return diagram;
    }
    // The record's own "Dia. 2" must not be taken for the post's.
    for (QString *text : std::as_const(words))
        text->replace(ownLabel, diagramLabel(QString::number(number) + uR"(.\1)"_s, say));
    diagram.title = withTitle(label, diagram.isTitledByUser ? diagram.title : QString(), say);
    diagram.isTitledByUser = true;
    return diagram;
}

} // namespace stonecell
