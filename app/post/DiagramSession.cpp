#include "app/post/DiagramSession.h"

#include "app/post/Arranging.h"
#include "core/publish/OptionParser.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QScopedValueRollback>

namespace stonecell::post {
namespace {

/// What the board itself says of the looks that these options of a block override.
QHash<QString, QJsonValue> overriddenLooks(const Content &board, const GivenOptions &options)
{
    QHash<QString, QJsonValue> looks{{u"theme"_s, board.theme({})}};
    if (options.contains(u"crop"_s) || options.contains(u"caption"_s)) {
        const auto factsUnder = [&board](const Options &plain) { return board.facts(plain); };
        const QJsonObject facts = parseOptions({}, board.kind(), *findFormat(board.kind(), u"html"_s))
                                      .and_then(factsUnder)
                                      .value_or(QJsonObject());
        const QJsonObject first = facts[u"diagrams"].toArray().at(0).toObject(facts);
        looks.insert(u"caption"_s, first[u"caption"]);
        looks.insert(u"crop"_s, QJsonArray{first[u"columns"], first[u"rows"], first[u"edges"]});
    }
    looks.removeIf(
        [&options](const QHash<QString, QJsonValue>::iterator &look) { return !options.contains(look.key()); });
    return looks;
}

} // namespace

DiagramSession::DiagramSession(PostDocument &post, Editor &guest, const DiagramBlock &block, QString format,
                               int gesture)
    : QObject(&guest),
      m_post(post),
      m_guest(guest),
      m_format(std::move(format)),
      m_gesture(gesture),
      m_start(block.range.start),
      m_end(block.range.end),
      m_looks(overriddenLooks(*guest.document().contentForHost(), block.options)),
      m_body(block.body),
      m_original{block.tag, block.body}
{
    Document &board = guest.document();
    connect(&board.undoStack(), &QUndoStack::indexChanged, this, [this] {
        m_isBehind = true;
        m_sendTimer.start();
    });
    connect(&board, &Document::settling, this, [this] { send(true); });
    connect(&post, &Document::settling, this, [&board] { board.settle(); });

    connect(&post, &PostDocument::replaced, this, &DiagramSession::followPost);

    connect(&board, &Document::stateChanged, this, [this, &board] {
        if (!board.host()) { // It has been saved as a file of its own.
            m_hasEnded = true;
            deleteLater();
        }
    });
}

void DiagramSession::followPost(const TextEdit &edit)
{
    if (m_isWriting)
        return;
    const qsizetype growth = edit.text.size() - edit.range.length();
    if (edit.range.end <= m_start) {
        m_start += growth;
        m_end += growth;
    } else if (edit.range.start >= m_start && edit.range.end < m_end) {
        m_end += growth;
    } else if (edit.range.start < m_end) { // A twin that slides into its place must not be taken for it.
        m_start = -1;
    }
    m_checkTimer.start();
}

const DiagramBlock *DiagramSession::block()
{
    if (m_hasEnded)
        return nullptr;
    const QList<DiagramBlock> &all = m_post.parsed().diagrams;
    const auto own =
        std::ranges::find_if(all, [this](const DiagramBlock &one) { return isOf(one) && one.body == m_body; });
    if (own != all.end())
        return &*own;
    m_hasEnded = true;
    if (m_isBehind) // It has changes that the post will never have.
        m_guest.document().setHost(nullptr);
    else
        emit m_guest.closeRequested();
    return nullptr;
}

void DiagramSession::send(bool waits)
{
    m_sendTimer.stop();
    if (!m_isBehind || m_hasEnded)
        return;
    m_job.abandon();
    Document &board = m_guest.document();
    if (!board.isModified()) {
        write(m_original);
        return;
    }
    const auto spell = [content = board.contentForHost(), format = m_format](const Job &job) {
        return blockBodyOf(*content, format, job);
    };
    if (!waits)
        m_job.run(spell, [this](const Result<BlockBody> &body) { write(body); });
    else if (const auto body = resultOf(&m_guest, Tr::tr("Writing the diagram into the post…"), spell))
        write(*body);
    if (waits && m_isBehind && !m_hasEnded) // Closing must then ask what is to become of it.
        board.setHost(nullptr);
}

/// Those that would hide what the author has just chosen in the editor, or name a notation that may not stay the same.
QStringList DiagramSession::outdatedOptions(const DiagramBlock &block, const BlockBody &body) const
{
    QStringList options;
    if (body.text == m_original.text)
        return options;
    if (block.options.contains(u"from"_s))
        options.append(u"from"_s);
    const QHash<QString, QJsonValue> looks = overriddenLooks(*m_guest.document().contentForHost(), block.options);
    for (const auto &[option, look] : looks.asKeyValueRange()) {
        if (look != m_looks.value(option, look))
            options.append(option);
    }
    return options;
}

void DiagramSession::write(const Result<BlockBody> &body)
{
    const DiagramBlock *own = block();
    if (!own)
        return;
    if (!body) {
        emit m_guest.message(Tr::tr("The post has not taken this change: %1").arg(body.error().message));
        return;
    }
    const QScopedValueRollback writing(m_isWriting, true);
    const QString undoText = Tr::tr("Edit diagram");
    const QString oldTag = own->tag;
    for (const QString &option : outdatedOptions(*own, *body)) {
        m_post.edit(undoText, {*editOfOption(m_post, *own, option, std::nullopt)}, m_gesture);
        own = block();
    }
    m_post.edit(undoText, {editOfBody(m_post.text(), *own, *body)}, m_gesture);
    m_isBehind = m_sendTimer.isActive();
    const QList<DiagramBlock> &all = m_post.parsed().diagrams;
    const auto written = std::ranges::find_if(all, [this](const DiagramBlock &one) { return isOf(one); });
    m_body = written == all.end() ? QString() : written->body;
    m_end = written == all.end() ? m_end : written->range.end;
    if (written != all.end() && written->tag != oldTag && body->tag != m_original.tag)
        emit m_guest.message(
            Tr::tr("The block is now in %1, since its own notation cannot hold all of this").arg(body->tag));
}

} // namespace stonecell::post
