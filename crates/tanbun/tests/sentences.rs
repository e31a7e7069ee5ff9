//! Where sentences end. `|` marks each boundary.

#[track_caller]
fn check(marked: &str) {
    let pieces = tanbun::Splitter::default().keeping_sentences_whole().split(&marked.replace('|', ""));
    assert_eq!(pieces.iter().map(|piece| piece.text.as_str()).collect::<Vec<_>>().join("|"), marked);
}

#[test]
fn stops_end_a_sentence() {
    check("雨が降った。|風も吹いた！|本当か？　|本当だ．|以上");
}

#[test]
fn stops_in_quotations_and_brackets_do_not() {
    check("「雨だ。風だ。」と述べた。|工事（来春に終わる。費用は未定）を始めた。");
}

#[test]
fn marks_in_numbers_and_names_do_not() {
    check("料金は１，２８０円で３．５％上がる。|Yahoo!ニュースが伝えた。|モーニング娘。の公演だ。");
}

#[test]
fn an_unmatched_bracket_does_not_swallow_the_line() {
    check("知事は「雨だと述べた。|風も吹いた。");
    check("雨だ」と述べた。|風も吹いた。");
}

#[test]
fn two_stray_brackets_far_apart_are_no_pair() {
    check(&format!("知事は「雨だ。|{}風だ」と述べた。", "雨が降った。|".repeat(400)));
    check(&format!("知事は「雨だ。{}風だ」と述べた。", "雨が降った。".repeat(100)));
}

#[test]
fn a_closing_note_stays_with_its_sentence() {
    check("雨が降った。（共同）");
    check("雨が降った。|（東京）風も吹いた。");
    check("画面で設定を選択。|［保存］を押す。");
}

#[test]
fn a_grapheme_is_never_parted() {
    check("雨が降った。\u{3099}風も吹いた。");
}

#[test]
fn a_separator_ends_a_sentence_but_a_space_does_not() {
    check("政府の対応\r|県は決めた\t\t|市も 決めた\u{2028}|以上\r\n");
}

#[test]
fn a_mark_ends_a_sentence_after_any_kind_of_letter() {
    check("原因は円安？　|専門家は否定している。");
    check("原因は円安？|専門家は否定している。|ついに優勝！|チームは沸いた。|勝因はスピード！|選手も認めた。");
    check("犯人はＡＩ？|警察が調べる。|原因は「円安」？　|まだ分からない。|本当に無料!? |はい。");
    check("驚きの結果！|専門家も絶句した。|これは本当？|うそでしょ。");
    check("結果は来月に公表．|市は準備を進めている．|課題はコスト．|対象はＡＩ．|伸びは３％．|以上");
}

#[test]
fn a_mark_within_a_name_or_a_phrase_does_not() {
    check("今年からスカパー！番組ガイドとYahoo! JAPANとHey! Say! JUMPが組んだ。");
    check("モーニング娘。元メンバーが来た。|ＧＯ！ランドは休みだ。|ゴー！ゴー！カレーを食べた。");
    check("本当か？　と聞いた。|なぜ？って思った。|他社に対抗？している。|謎の天才？少年が来た。");
    check("ついに優勝！（写真）と書いた。|見事に合格！（予定）、そう記した。");
}

#[test]
fn a_period_within_a_number_or_an_abbreviation_does_not() {
    check("１．概要を読む．|注．数字は概算だ．|今季は打率．３２７で三．五倍だ．");
    check("主役はＤＲ．山田とジョン．スミスとＪ．ケネディで，Ｕ．Ｓ．製だ．|価格.comとおみせ.jpを見た。");
}

#[test]
fn a_quotation_that_nothing_takes_up_ends_a_sentence() {
    check("「次も準備したい」　|チームは来週から合宿に入る。");
    check("「高すぎる。」|会場では意見が割れた。|「本当か？」|市長は耳を疑った。");
    check("「なぜだ？」|誰も答えない。|「課題は守備。」|監督は肩を落とした。");
    check("「雨だ。」「風だ。」|しかし誰も帰らない。|監督は「次も勝つ」　|選手はうなずいた。");
}

#[test]
fn a_quotation_that_something_takes_up_does_not() {
    check("「次も準備したい」　と話した。|「雨だ。」「風だ。」などの声が出た。|「甲」　「乙」の二つだ。");
    check("「空の色は。」監督の新作だ。|映画「明日も走る。」完成披露試写会は延期された。");
    check("「もう辞める！」発言は撤回された。|「頑張る」気持ちは大切だ。|「雨だ。」（市長）との声だ。");
}

#[test]
fn a_paragraph_sign_starts_a_sentence() {
    check("完成が見えてきた|▼先日、現場を訪ねた|▼10年前は空き地だった。|◆春は近い|◆それでも寒い");
    check("思い出すのは故郷の海|▼今年も夏が来た。|彼は言った。|「また会おう」|▼あれから十年になる。");
}

#[test]
fn a_minus_sign_or_a_list_does_not() {
    check("売上高は前年比▼3.2％で、利益は予想を下回る▼5億円だった。|右に出る▼を押す。");
    check("対策は▼手を洗う▼窓を開ける▼よく眠るの三つだ。|会場は北浜◆南野◆東村の三か所だ。");
    check("▼手を洗う▼窓を開ける―の2点を求めた。|◆◆お知らせ◆◆");
}

#[test]
fn single_quotes_and_double_parentheses_are_brackets() {
    check("知事は‘対策を決めた。Let’s goだ。次だ’と述べた。|工事⦅来春に終わる。費用は未定⦆を始めた。");
    check("‘90年代の曲だ。|よく聴いた。");
    check("Let’s goと言った。|あれは’95年のことだ。");
}

#[test]
fn a_run_of_block_tags_is_a_piece() {
    check("  <ul><LI class=\"a\">|雨だ。|風だ。（共同）|</li> <li>|晴れ|<br/>|曇り|</li></ul>\n");
    check("<p>|「雨だ|</p><p>|風だ」|</p>");
}

#[test]
fn inline_pairs_and_quotations_stay_together() {
    check("<p>|<b>雨だ。<br>風だ。</b>|雪だ。|<i>雨だ。</i>と書いた。|「雨だ。<br>風だ」と述べた。|</p>");
}

#[test]
fn text_within_block_tags_is_split_like_any_other() {
    let splitter = tanbun::Splitter::default();
    let long = "政府は12日、物価高に対応するための新たな総合経済対策を臨時の閣議で決定し、年内の成立を目指して今年度の補正予算案を国会に提出した。";
    assert_ne!(splitter.rewrite(long), long);
    assert_eq!(splitter.rewrite(&format!("<p>{long}</p>")), format!("<p>{}</p>", splitter.rewrite(long)));
}

#[test]
fn indentation_is_no_sentence() {
    check(" \t　\t雨が降った。");
}

#[test]
fn a_dateline_or_a_heading_in_brackets_is_a_piece() {
    check("【パリ＝山田太郎】|大統領は退任した。|【引退を決めた理由】　|選手は語った。");
    check("（第８節、北浜２－１南野、２５日）|北浜が競り勝った。");
}

#[test]
fn a_label_or_a_note_within_a_sentence_is_not() {
    check("【速報】大統領は退任した。|【名前を付けて保存】ボタンを押す。|【共同編集を許可】を選ぶ。");
    check("大統領【パリ＝山田太郎】退任。|（北浜、南野、東村の）三市が合併する。|（北浜、南野、東村）など三市だ。");
}
