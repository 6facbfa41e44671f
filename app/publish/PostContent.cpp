#include "app/publish/PostContent.h"

#include "app/publish/PostDrawing.h"
#include "core/base/Limits.h"
#include "core/catalog/BlockOptions.h"
#include "core/catalog/Catalog.h"
#include "core/io/Gzip.h"
#include "core/post/FrontMatter.h"
#include "core/post/PostImages.h"
#include "core/publish/OptionParser.h"
#include "core/style/Theme.h"

#include <QJsonObject>
#include <QUrl>

namespace stonecell {
namespace {

/// Those of the boards. A post hands them on to its blocks, unless they are about its paper.
QList<Option> handedOnOptions()
{
    const QList<Option> common = inputOptions({});
    QList<Option> options = inputOptions(boardKinds());
    options.removeIf([&common](const Option &one) { return std::ranges::count(common, one.name, &Option::name) > 0; });
    for (Option &option : options) {
        option.store = option.needs == Ability::Paper ? option.store : nullptr;
        option.needs = option.needs ? option.needs : Ability::Drawing;
        option.companion.clear(); // A block may have it.
    }
    return options;
}

GivenOptions defaultsOfBlocks(const Options &options)
{
    GivenOptions defaults;
    for (const Option &option : lookOptions() + postKind().options) {
        if (options.given.contains(option.name) && option.needs != Ability::Paper)
            defaults.insert(option.name, options.given[option.name]);
    }
    return defaults;
}

/// The front matter's, or else a heading that opens the post and has no equal, which then leaves the text.
void takeTitle(Page &page, PostPage &post, const FrontMatter &front)
{
    std::vector<TextNode> &pieces = post.text.children;
    const auto isHeading = [](const TextNode &node) { return node.kind == TextNode::Kind::Heading; };
    const auto isTop = [&](const TextNode &node) { return isHeading(node) && node.number == 1; };
    const auto isWords = [](const TextNode &heading) {
        bool hasMore = false;
        forEachNode(heading, [&hasMore](const TextNode &node) {
            hasMore = hasMore || node.kind == TextNode::Kind::Stone || !node.address.isEmpty();
        });
        return !hasMore;
    };
    page.title = front.title;
    if (!pieces.empty() && isTop(pieces.front()) && std::ranges::count_if(pieces, isTop) == 1 && isWords(pieces.front())
        && (front.title.isEmpty() || front.title == pieces.front().plainText())) {
        page.title = pieces.front().plainText();
        page.isTitledByUser = true;
        const QString lost = u'#' + pieces.front().anchor;
        pieces.erase(pieces.begin());
        forEachNode(post.text,
                    [&lost](TextNode &node) { node.address = node.address == lost ? u"#"_s : node.address; });
    }
    post.showsTitle = !page.title.isEmpty();
    if (const auto first = std::ranges::find_if(pieces, isHeading); page.title.isEmpty() && first != pieces.end())
        page.title = first->plainText();
    if (const Language &say = page.language; page.title.isEmpty())
        page.title = say("Diagrams");
}

void raiseHeadings(TextNode &text)
{
    int highest = std::numeric_limits<int>::max();
    forEachNode(text, [&highest](const TextNode &node) {
        highest = node.kind == TextNode::Kind::Heading ? std::min(highest, node.number) : highest;
    });
    forEachNode(text,
                [highest](TextNode &node) { node.number -= node.kind == TextNode::Kind::Heading ? highest - 1 : 0; });
}

/// Draws and reads all that a post shows, and goes on past what is faulty.
class PostMaker
{
public:
    PostMaker(const Post &post, LinkScope scope, const Options &options, Warnings &warnings, const Job &job)
        : m_post(post),
          m_scope(std::move(scope)),
          m_defaults(defaultsOfBlocks(options)),
          m_parser(m_defaults),
          m_isLive(options.hasControls),
          m_warnings(warnings),
          m_job(job),
          m_errors(post.errors)
    {
        m_defaults.insert(u"language"_s, post.language.code());
    }

    Result<PostPage> make();

private:
    Page draw(const DiagramBlock &block, const DiagramKey &key);
    void addImage(TextNode &node);

    const Post &m_post;
    LinkScope m_scope;
    GivenOptions m_defaults;
    OptionParser m_parser;
    bool m_isLive;
    Warnings &m_warnings;
    const Job &m_job;
    QList<Diagnostic> m_errors;
    PostPage m_page{.text = m_post.text, .author = m_post.front.author};
    qint64 m_imageBytes = 0;
};

Result<PostPage> PostMaker::make()
{
    qsizetype figures = 0;
    for (const DiagramBlock &block : m_post.diagrams) {
        if (const Result<void> goesOn = m_job.advance(m_page.diagrams.size(), m_post.diagrams.size()); !goesOn)
            return failure(goesOn);
        const Page drawn = block.runsOn ? Page() : draw(block, DiagramKey::of(block, m_scope, m_defaults, m_isLive));
        figures += figuresOf(drawn).size();
        if (figures > limits::figures)
            return failure(Tr::tr("the post has more than the limit of %L1 figures").arg(limits::figures),
                           {block.line, 1});
        m_page.diagrams.append(withNumber(drawn, block.number));
    }
    QHash<DiagramKey, Page> stones;
    for (const InlineStone &stone : m_post.stones) {
        const DiagramKey key = DiagramKey::of(stone, m_defaults, m_isLive);
        if (!stones.contains(key))
            stones.insert(key, draw(stone.block, key));
        m_page.stones.append(stones[key]);
    }
    forEachNode(m_page.text, [this](TextNode &node) {
        if (node.kind == TextNode::Kind::Image)
            addImage(node);
    });
    if (const Result<void> goesOn = m_job.check(); !goesOn)
        return failure(goesOn);
    if (!m_errors.isEmpty()) {
        std::ranges::stable_sort(m_errors, {}, [](const Diagnostic &error) { return error.location.line; });
        m_warnings.add(m_errors.sliced(1));
        return tl::unexpected(m_errors.first());
    }
    if (const Result<void> used = m_parser.checkAllUsed(Tr::tr("a post without diagrams")); m_post.diagrams.isEmpty()) {
        if (!used && m_defaults.size() > 1)
            m_warnings.remark(used.error().message);
        return m_page;
    }
    return m_parser.checkAllUsed(Tr::tr("any of the diagrams")).map([this] { return m_page; });
}

Page PostMaker::draw(const DiagramBlock &block, const DiagramKey &key)
{
    Warnings warnings;
    const Result<Page> page = drawDiagram(key, warnings, m_job, &m_parser);
    for (const Diagnostic &warning : warnings.list())
        m_warnings.add({block.inPost(warning)});
    if (!page)
        m_errors.append(block.inPost(page.error()));
    return page.value_or(Page());
}

void PostMaker::addImage(TextNode &node)
{
    const Location location{node.line, 1};
    if (isRemoteImage(node.address)) {
        m_warnings.add(Tr::tr("the image %1 is on the web, and becomes a link; copy it into the post's folder")
                           .arg(quoted(node.address)),
                       location);
        node = {.kind = TextNode::Kind::Link,
                .children = {TextNode{.text = node.text.isEmpty() ? node.address : node.text}},
                .address = QString::fromLatin1(QUrl(u"https:"_s).resolved(QUrl(node.address)).toEncoded())};
        return;
    }
    if (m_imageBytes > limits::postImageBytes)
        return;
    if (!m_page.images.contains(node.address)) {
        const Result<PostImage> image = readImage(node.address, m_scope);
        if (!image)
            return m_errors.append({image.error().message, location});
        m_page.images.insert(node.address, *image);
    }
    m_imageBytes += m_page.images[node.address].bytes.size();
    if (m_imageBytes > limits::postImageBytes)
        m_errors.append(
            {Tr::tr("the images pass the limit of %1 MB in all").arg(limits::postImageBytes >> 20), location});
}

Result<QByteArray> writePostText(const Content &content, const Options &, Warnings &, const Job &)
{
    return static_cast<const PostContent &>(content).text().toUtf8();
}

} // namespace

const BoardKind &postKind()
{
    static const BoardKind kind{
        .name = u"post"_s,
        .title = Tr::tr("Post"),
        .formats = {{.name = u"md"_s,
                     .title = Tr::tr("Markdown post"),
                     .extensions = {u"md"_s, u"markdown"_s},
                     .abilities = Ability::Everything,
                     .write = writePostText}},
        .options = handedOnOptions(),
        .samples = postSamples(),
        .lackedFormats = {u"svg"_s, u"png"_s, u"text"_s},
    };
    return kind;
}

QString PostContent::language(const Options &) const
{
    Warnings saidLater;
    return readFrontMatter(m_text, saidLater).language.value_or(Language()).codeToStore();
}

Result<Page> PostContent::page(const Options &options, Warnings &warnings, const Job &job) const
{
    for (const QString &theme : {options.theme, options.darkTheme}) { // Or each block would tell of the same fault.
        if (const Result<Theme> loaded = theme.isEmpty() ? Theme() : loadTheme(theme); !loaded)
            return failure(loaded);
    }
    const Post post = parsePost(m_text, options.language);
    warnings.adopt(post.warnings, std::identity());
    return PostMaker(post, {m_folder, options.allowedFolder}, options, warnings, job).make().map([&](PostPage made) {
        Page page{.details = {post.front.subtitle, post.front.author, post.front.date}, .language = post.language};
        page.details.removeAll(QString());
        takeTitle(page, made, post.front);
        raiseHeadings(made.text);
        if (options.caption && !options.caption->isEmpty()) {
            page.title = *options.caption;
            page.isTitledByUser = made.showsTitle = true;
        }
        made.otherLanguage = options.language ? QString() : post.front.otherLanguage;
        page.post = std::make_shared<const PostPage>(std::move(made));
        return page;
    });
}

Result<QStringList> PostContent::descriptions(const Options &options, const Job &job) const
{
    Warnings ofDrawing;
    return page(options, ofDrawing, job).map([](const Page &whole) {
        QStringList texts;
        for (const Page &diagram : whole.post->diagrams) {
            for (const Loop &picture : picturesOf(diagram))
                texts.append(picture.description);
        }
        return texts;
    });
}

Result<QJsonObject> PostContent::facts(const Options &) const
{
    const Post post = parsePost(m_text);
    return QJsonObject{
        {u"name"_s, post.front.title}, {u"author"_s, post.front.author}, {u"blocks"_s, post.diagrams.size()}};
}

Result<Reading> readPost(const QByteArray &bytes, const GivenOptions &given, Warnings &warnings)
{
    return unpacked(bytes)
        .and_then([&](const QByteArray &plain) { return decodeText(plain, {given.value(u"encoding"_s)}, warnings); })
        .map([&](const DecodedText &decoded) {
            const ContentPtr post = std::make_shared<PostContent>(decoded.text, given.value(u"beside"_s));
            return Reading{post, {post}, 1, decoded.encoding, u"md"_s, !warnings.tellOfLoss()};
        });
}

} // namespace stonecell
