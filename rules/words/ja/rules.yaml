version: 1
language: ja
phrases:
  rule.blocked-channel.name: "ふさがれる道"
  rule.blocked-channel.description: "ある島の橋が、別の島に必要な道を横切ることがあります。最初の島が道の1つを使わないと仮定し、橋の行き先を調べます。それで別の島の空きが足りなくなるなら、その道は必ず使います。空きに余裕がなく、その道が別の1つの島から出る2つの道と交差している島を探しましょう。"
  rule.blocked-channel.example: "r5c5の3にはr1c5-r5c5かr5c1の1が必要ですが、r3c1の2はその両方を奪えます。"
  rule.blocked-channel.near-miss: "r3c1が1なら、r1c5-r5c5を横切るかr5c1を使うかの片方しかできません。答えでは、r1c1-r3c1に橋はかかりません。"

  rule.bridges-cross.name: "橋の交差"
  rule.bridges-cross.description: "2本の橋が交差していれば、その局面は成り立ちません。"
  rule.bridges-cross.example: "2本の橋が2行目でぶつかるので、どちらかが間違いです。"
  rule.bridges-cross.near-miss: "r2c1の1は下につながっています。片方しか使わなければ、道は交差していてもかまいません。"

  rule.closed-loop.name: "閉じた輪"
  rule.closed-loop.description: "輪が禁止の問題で橋が輪になっていれば、その局面は成り立ちません。"
  rule.closed-loop.example: "輪が禁止の問題で、4本の橋が輪になっています。"
  rule.closed-loop.near-miss: "3つの道の橋が4つの島をつないでいます。二重の橋は輪とは見なしません。"

  rule.crossing-shortage.name: "交差による不足"
  rule.crossing-shortage.description: "1つ1つの島にはなくてもよい道でも、いくつかの島を合わせると必要なことがあります。それを橋が横切るとして、島の残り本数の合計と、まだかけられる本数を比べます。足りなければ、その橋はかけられません。空きに余裕のない島々の道を横切る、長い道を探しましょう。"
  rule.crossing-shortage.example: "r3c3の3がr3c3-r3c6なしですませるには、r1c1に必要な分を奪うしかありません。"
  rule.crossing-shortage.near-miss: "隅が4なら橋がすぐに決まり、合計を考えるまでもありません。"

  rule.crossing.name: "交差禁止"
  rule.crossing.description: "橋は交差できないので、橋が横切る道はすべて使えなくなります。"
  rule.crossing.example: "r1c3の2の橋は、2つの1の間を通って下へかかります。"
  rule.crossing.near-miss: "r2c5に島がなければr1c3-r4c3を横切る道はなく、この橋は何もふさぎません。"

  rule.cut-off.name: "孤立"
  rule.cut-off.description: "島はすべて、ひとつながりにする必要があります。外へ通じる道のない島々があれば、その局面は成り立ちません。"
  rule.cut-off.example: "2本の橋で両端の島が完成し、ほかの島とつなげなくなっています。"
  rule.cut-off.near-miss: "橋が1本なら、どちらの島にも下の行へかける1本が残ります。"

  rule.dead-end-seal.name: "行き止まりによる孤立"
  rule.dead-end-seal.description: "橋で両端の島が完成すると、それらのほかの道は使えなくなります。その結果、グループの出口が1つだけになり、その先が1などの行き止まりになることがあります。するとグループが孤立するので、その橋はかけられません。1から道2つ分離れた、橋でつなぐと同時に完成する2つの島を探しましょう。"
  rule.dead-end-seal.example: "r7c1とr7c4を2本でつなぐと、r5c4からr5c7の1への道しか残りません。"
  rule.dead-end-seal.near-miss: "r7c1が3、r7c4が4なら、答えではそこに2本かかります。"

  rule.dead-end.name: "行き止まり"
  rule.dead-end.description: "1は橋を1本しか受けないので、通り抜けられない行き止まりです。残り本数の合計が1本のグループも同じです。グループの出口が1つを除いてすべて行き止まりなら、残る出口に橋がかかります。1に囲まれた盤面の隅を探しましょう。"
  rule.dead-end.example: "左上のグループには出口が3つありますが、そのうち2つの先は1です。"
  rule.dead-end.near-miss: "r1c5が2なら、r5c5へ通り抜けられます。答えでもそうなり、r3c1-r3c7に橋はかかりません。"

  rule.eight-in-the-middle.name: "中央の8"
  rule.eight-in-the-middle.description: "8からは、4方向すべてに2本ずつかかります。何よりも先に8を探しましょう。"
  rule.eight-in-the-middle.example: "島の橋は最大8本なので、8のかけ方は1通りです。"
  rule.eight-in-the-middle.near-miss: "7では1方向だけが1本ですが、7だけではどこか決まりません。ここでは1への橋です。"

  rule.far-dead-end-seal.name: "遠い行き止まりによる孤立"
  rule.far-dead-end-seal.description: "「行き止まりによる孤立」で、行き止まりが島1つ分遠い形です。橋で両端の島が完成すると、グループの出口の先が、1か1と同じ働きの島だけになります。橋でつなぐと同時に完成する2つの島を探し、そこから使える道をたどりましょう。"
  rule.far-dead-end-seal.example: "r9c1とr7c1の組から進むと、r7c4とr5c4を経て、r5c7の1に至ります。"
  rule.far-dead-end-seal.near-miss: "r7c1が4、r9c1が3なら、答えではその間に2本かかります。"

  rule.finished-island.name: "完成した島"
  rule.finished-island.description: "橋がそろった島には、もうかけられません。ほかの道は使えなくなり、1本の橋は1本のままです。"
  rule.finished-island.example: "4からの2本の橋で、2は完成です。"
  rule.finished-island.near-miss: "r1c1が3なら、同じ2本をかけても1本残るので、r1c1-r3c1はまだ使えます。"

  rule.five-on-a-side.name: "辺の5"
  rule.five-on-a-side.description: "辺にある5のとなりは3つです。どの2つでも4本までしかかけられないので、それぞれに1本以上かかります。まず4つの辺を見ましょう。"
  rule.five-on-a-side.example: "この5は、3つのとなりへ2本ずつかけた場合より、1本少ないだけです。"
  rule.five-on-a-side.near-miss: "辺の4は、2本ずつかけるより2本少ないので、数字だけではどの橋も決まりません。"

  rule.forced-crossing.name: "避けられない交差"
  rule.forced-crossing.description: "交差する2つの道では、片方にしか橋をかけられません。近くの橋が2つの島の空きを奪い、それぞれが交差する道を使うしかなくなるなら、その橋はかけられません。道が交差する場所と、その道がないと空きの少ない島に注目しましょう。"
  rule.forced-crossing.example: "r1c5-r5c5とr3c1-r3c7は交差するので、r1c5とr3c1がどちらも2本目をそこにかけることはできません。"
  rule.forced-crossing.near-miss: "r1c1が2なら、r1c3はr1c5へ2本かけられるので、r1c5-r5c5はなくてもすみます。"

  rule.four-in-a-corner.name: "隅の4"
  rule.four-in-a-corner.description: "隅にある4のとなりは2つなので、両方へ2本ずつかかります。まず四隅を見ましょう。"
  rule.four-in-a-corner.example: "この4は、左と下にしか橋をかけられません。"
  rule.four-in-a-corner.near-miss: "この4は辺にあり、3つ目のとなりがあります。答えでは、r3c3への橋は1本だけです。"

  rule.just-enough-room.name: "空きがぴったり"
  rule.just-enough-room.description: "道の空きの合計が残り本数とぴったり同じなら、空きをすべて使います。道が1つふさがるたびに、その島を見直しましょう。"
  rule.just-enough-room.example: "r1c3の3は、左へは1本しかかけられません。"
  rule.just-enough-room.near-miss: "r1c3が2なら、同じ3本の空きに対して必要なのは2本なので、両方の道が埋まることはありません。"

  rule.knock-on-seal.name: "2手先の孤立"
  rule.knock-on-seal.description: "橋で両端の島が完成すると、となりの島の最後の橋の行き先が1つになることがあります。その橋でさらに2つの島が完成し、グループの最後の出口がふさがるなら、最初の橋はかけられません。橋でつなぐと同時に完成する2つの島のとなりで、残り1本で、使える道が2つある島を探しましょう。"
  rule.knock-on-seal.example: "r3c1とr3c3をつないで両方を完成させると、隅の3はr1c4を完成させるしかなくなります。"
  rule.knock-on-seal.near-miss: "r1c1が4、r1c4が5なら、数えるだけですべて決まります。"

  rule.leftover.name: "最後の道"
  rule.leftover.description: "使える道が1つだけの島では、残りの橋はすべてそこへかかります。完成したばかりの島のとなりを見ましょう。"
  rule.leftover.example: "1に橋がかかると、r3c3の2で空きのある道は1つだけです。"
  rule.leftover.near-miss: "ここではどの島も、すべての道が一度に埋まるので、残りが出ません。"

  rule.little-left.name: "残りわずか"
  rule.little-left.description: "道にかけられる本数は、両端の島の残り本数のうち、少ないほうまでです。1に2本の橋はかからず、残り1本の島にも1本しかかかりません。"
  rule.little-left.example: "1に2本の橋はかけられません。"
  rule.little-left.near-miss: "r1c1が2なら、そこには2本かけられます。最初は、ほかのどの道も同じです。"

  rule.looping-option.name: "1つの島を通る輪"
  rule.looping-option.description: "輪が禁止の問題では、すでにつながっている2つのとなりの両方へは橋をかけられません。ある道を使わないとそうなってしまうなら、その道は必ず使います。2つのとなりが同じグループにある島を探しましょう。"
  rule.looping-option.example: "この問題は輪が禁止で、数えるとr1c1とr1c5が下の行を通ってつながります。"
  rule.looping-option.near-miss: "r1c5が3なら、r1c3の2はそこへ2本ともかけられ、輪はできません。答えでもそうなります。"

  rule.no-loop.name: "輪の禁止"
  rule.no-loop.description: "輪が禁止の問題では、別の経路ですでにつながっている島どうしに橋はかけられません。二重の橋は輪ではありません。グループが広がるたびに、その中の橋のない道を見ましょう。"
  rule.no-loop.example: "この問題は輪が禁止で、数えると四角形の3辺に橋がかかります。"
  rule.no-loop.near-miss: "右側が1どうしならその辺に橋はかからないので、r1c1-r3c1にかけても輪はできません。"

  rule.odd-region.name: "奇数の領域"
  rule.odd-region.description: "橋には端が2つあります。互いの間にしか橋をかけられない島々では、残り本数の合計は偶数のはずです。奇数なら、その局面は成り立ちません。"
  rule.odd-region.example: "数字の合計は偶数ですが、この2本の橋で、残り本数が奇数の2つの部分に分かれます。"
  rule.odd-region.near-miss: "r1c1を1減らしてr3c7を1増やすと、どちらの部分も偶数になります。"

  rule.odd-total.name: "合計が奇数"
  rule.odd-total.description: "橋には端が2つあるので、数字の合計は偶数になります。奇数なら、どこかの数字が間違っています。"
  rule.odd-total.example: "どの島にも空きは足りていますが、どうかけても数が合いません。"
  rule.odd-total.near-miss: "数字を1つ小さくすると合計は6になり、3本の橋で解けます。"

  rule.one-each-way.name: "どの方向にも1本"
  rule.one-each-way.description: "となりが2つの「3」、となりが3つの「5」、となりが4つの「7」は、空きのうち1本しか余らせられません。橋をかけずにすむとなりはないので、それぞれに1本以上かかります。橋に横切られてとなりが減った奇数を探しましょう。"
  rule.one-each-way.example: "この5は辺にはありませんが、となりは3つだけです。"
  rule.one-each-way.near-miss: "となりが3つの4は、2本ずつかけるより2本少ないので、数字だけではどの橋も決まりません。"

  rule.one-one.name: "1-1"
  rule.one-one.description: "1どうしをつなぐと、両方が完成して孤立します。島がその2つだけの問題でなければ、1どうしはつなぎません。向かい合う2つの1を探しましょう。"
  rule.one-one.example: "2つの1は向かい合っていますが、どちらも、その1本をほかの島とつながるために使う必要があります。"
  rule.one-one.near-miss: "r1c3が3なら、1へ橋をかけても、先へ続く2本が残ります。答えにもこの橋があります。"

  rule.one-three-two.name: "1-3=2"
  rule.one-three-two.description: "3の橋をすべて1と2へかけると、3つの島が完成して孤立します。1本以上は別の方向へかかります。1と2がとなりにある3を探しましょう。"
  rule.one-three-two.example: "r3c1の3は、上が2、下が1です。"
  rule.one-three-two.near-miss: "上が3、下が2なら、r3c1が橋をすべてかけても、どちらも完成させずにすみます。答えでもそうなります。"

  rule.one-two-one.name: "1-2-1"
  rule.one-two-one.description: "2の橋を2つの1へかけると、3つの島が完成して孤立します。1本以上は別の方向へかかります。2つの1がとなりにある2を探しましょう。"
  rule.one-two-one.example: "下の行の2は2つの1にはさまれ、ほかにとなりが1つあります。"
  rule.one-two-one.near-miss: "r5c1が2なら、下の行をつないでも、そこから先へ続けられます。答えでもそうなります。"

  rule.only-neighbour.name: "となりが1つだけ"
  rule.only-neighbour.description: "行き先が1つしかない島では、橋はすべてそこへかかります。行や列に1つだけの島や、橋に囲まれた島を探しましょう。"
  rule.only-neighbour.example: "r1c5の2は、その行でただ1つの島です。"
  rule.only-neighbour.near-miss: "r1c1に島があれば、どの島にもとなりが2つあります。"

  rule.only-way-out.name: "ただ1つの出口"
  rule.only-way-out.description: "島はすべて、ひとつながりにする必要があります。グループから外へ通じる道が1つだけなら、そこに橋がかかります。盤面の端のグループや、ほとんどの島が完成したグループを見ましょう。"
  rule.only-way-out.example: "数えるだけではr1c3-r4c3の橋は決まりませんが、それがないと盤面が2つに分かれます。"
  rule.only-way-out.near-miss: "この盤面もr3c2-r3c4がないと2つに分かれますが、数えるだけで先に橋がかかります。"

  rule.parity.name: "偶奇"
  rule.parity.description: "橋には端が2つあるので、領域内の島どうしの橋は、残り本数の合計を2減らします。外へ通じる道が1つだけの領域で、残り本数を合計します。合計が奇数ならその道に加わる橋は奇数本、偶数なら偶数本です。1つの道だけで外とつながる、小さな未完成の領域を探しましょう。"
  rule.parity.example: "左の5つの島は、r1c5-r1c7だけで外とつながります。数字の合計は12なので、この道の橋は偶数本です。"
  rule.parity.near-miss: "ここでは同じ5つの数字の合計が11で、r1c5-r1c7は1本のままです。これは、もっとやさしい手筋で先にわかります。"

  rule.sealed-group.name: "グループの孤立"
  rule.sealed-group.description: "つながった島のグループには、外への道を残す必要があります。ある道の橋で最後の未完成の島2つが完成すると孤立するので、その道の橋はそれより少なくなります。未完成の島が1つか2つだけのグループを探しましょう。"
  rule.sealed-group.example: "r1c5へ2本かけた後の3は1と同じ働きで、別の1と向かい合っています。"
  rule.sealed-group.near-miss: "ここでは、孤立のおそれが出る前に、数えるだけですべての橋が決まります。"

  rule.sealing-option.name: "1つの島をめぐる孤立"
  rule.sealing-option.description: "島が、自分といくつかのとなりを一度に完成させられることがあります。そのときグループのほかの島もすべて完成していれば孤立するので、少なくとも1本は別の方向へかかります。となりの残り本数を、ちょうどまかなえる島を探しましょう。"
  rule.sealing-option.example: "4に2本ずつ橋がかかると、r3c1とr5c3は残り1本ずつになり、r3c3の2は両方を完成させられます。"
  rule.sealing-option.near-miss: "ここでは隅の4でr3c1が完成し、r5c3は残り2本なので、r3c3から1本かけてもグループは閉じません。"

  rule.sealing-shortage.name: "不足による孤立"
  rule.sealing-shortage.description: "いくつかの島が、となりの出せる橋をほぼすべて必要とすることがあります。間違った橋1本でわずかな余裕がなくなると、となりの島はよそへ橋をかけられません。それでグループの最後の出口がふさがるなら、その橋はかけられません。出口の少ないグループのそばで、合計に余裕のない場所を探しましょう。"
  rule.sealing-shortage.example: "上と右の島々の出口は、r1c1-r4c1とr5c7-r7c7の2つです。合計を比べると、前者なしに後者は使えないとわかります。"
  rule.sealing-shortage.near-miss: "r1c1とr1c3が1ずつ大きければ、合計を比べなくても、数えるだけで両方の道が決まります。"

  rule.seven-in-the-middle.name: "中央の7"
  rule.seven-in-the-middle.description: "7のとなりは、どの3つでも6本までしかかけられないので、4つすべてに1本以上かかります。8の次は7を探しましょう。"
  rule.seven-in-the-middle.example: "この7は、4方向へ2本ずつかけた場合より、1本少ないだけです。"
  rule.seven-in-the-middle.near-miss: "となりが4つの6は、数字だけを見れば、となりの1つには橋をかけずにすみます。"

  rule.shortage.name: "不足"
  rule.shortage.description: "となりを共有する島をいくつか選びます。その残り本数の合計と、となりがまだ出せる本数の合計を比べます。ある手でとなりの出せる本数が足りなくなるなら、その手は間違いです。大きな数字が斜めに並び、間に小さな数字がある場所を探しましょう。"
  rule.shortage.example: "r4c5の1とr6c3の3は、どちらも同じ2つのとなり、r4c3とr6c5を頼りにしています。"
  rule.shortage.near-miss: "r3c3の1と下の両隅にも共通のとなりがありますが、こちらは出せる本数が足りています。"

  rule.six-beside-a-one.name: "1のとなりの6"
  rule.six-beside-a-one.description: "6から、となりの1へは1本しかかけられません。残る5本はほかの3つのとなりへかかるので、それぞれに1本以上かかります。1がとなりにある6を探しましょう。"
  rule.six-beside-a-one.example: "1とつながってもつながらなくても、6にはほかのとなりがすべて必要です。"
  rule.six-beside-a-one.near-miss: "5なら、1へ1本、ほかのとなり2つへ2本ずつで完成できます。"

  rule.six-on-a-side.name: "辺の6"
  rule.six-on-a-side.description: "辺にある6のとなりは3つなので、すべてに2本ずつかかります。まず4つの辺を見ましょう。"
  rule.six-on-a-side.example: "この6は下の辺にあるので、下にとなりはありません。"
  rule.six-on-a-side.near-miss: "辺の5では、2本かかるのは3つのとなりのうち2つだけです。"

  rule.starved-board.name: "盤面全体での不足"
  rule.starved-board.description: "使える道の両端が必ず別の色になるように、島を市松模様のように2色に塗り分けます。一方の色の残り本数が、もう一方の出せる本数より多ければ、その局面は成り立ちません。"
  rule.starved-board.example: "市松模様に塗ると、一方の13個の島には26本必要ですが、もう一方の12個は24本しか出せません。"
  rule.starved-board.near-miss: "ここでは、2色の残り本数が同じです。"

  rule.starved-neighbour.name: "共通のとなり"
  rule.starved-neighbour.description: "対角にある2つの島は、2つのとなりを共有します。一方がそこへ橋をかけすぎるともう一方が足りなくなるなら、少なくとも1本は別の方向へかかります。長方形の四隅に並ぶ島で、そのうち1つに空きの余裕がないものを探しましょう。"
  rule.starved-neighbour.example: "r3c4の3とr6c2の2は対角にあり、2には共通の2つのほかにとなりがありません。"
  rule.starved-neighbour.near-miss: "r1c1が2、r4c6が4なら、数えるだけですべて決まります。"

  rule.starved-region.name: "分け合うには不足"
  rule.starved-region.description: "いくつかの島の残り本数が、となり全体の出せる本数より多ければ、その局面は成り立ちません。"
  rule.starved-region.example: "r1c3とr3c1のとなりは、同じ2つの島です。片方は完成できても、両方はできません。"
  rule.starved-region.near-miss: "今度はr1c3とr3c1に必要なのは4本で、となりの島で足ります。"

  rule.takes-the-rest.name: "足りない分はこちらへ"
  rule.takes-the-rest.description: "島の道を1つ選び、ほかの道の空きを合計します。残り本数に届かなければ、足りない分は選んだ道にかかります。空きが残り本数より1本だけ多い島を探しましょう。"
  rule.takes-the-rest.example: "r3c1の2は、上の1へ2本ともかけることはできません。"
  rule.takes-the-rest.near-miss: "r3c1が3なら空きをすべて使うので、足りない分を考えるまでもありません。"

  rule.three-in-a-corner.name: "隅の3"
  rule.three-in-a-corner.description: "隅にある3のとなりは2つです。片方だけでは2本までしかかけられないので、それぞれに1本以上かかります。まず四隅を見ましょう。"
  rule.three-in-a-corner.example: "3の橋を、すべて1方向へかけることはできません。"
  rule.three-in-a-corner.near-miss: "隅の2は、数字だけを見れば、2本とも1方向へかけられます。"

  rule.too-few.name: "空きの不足"
  rule.too-few.description: "数字と同じ本数の橋をかけられない島があれば、その局面は成り立ちません。"
  rule.too-few.example: "4には2本ずつの橋が2組必要ですが、となりの1つは1です。"
  rule.too-few.near-miss: "1と2が入れ替わり、4の空きはちょうど足りています。"

  rule.too-many.name: "橋が多すぎる"
  rule.too-many.description: "数字より多くの橋がかかった島があれば、その局面は成り立ちません。"
  rule.too-many.example: "r1c1の橋を数えてみましょう。"
  rule.too-many.near-miss: "r1c1が3なら、同じ橋でぴったりです。"

  rule.two-four-two.name: "2=4=2"
  rule.two-four-two.description: "4から2つの2へ2本ずつかけると、3つの島が完成して孤立します。1本以上は別の方向へかかります。2つの2がとなりにある4を探しましょう。"
  rule.two-four-two.example: "この4は2つの2にはさまれ、ほかにとなりが1つあります。"
  rule.two-four-two.near-miss: "r1c1とr1c3が3なら、r1c3の橋をすべて上の行にかけても、先へ続けられます。答えでもそうなります。"

  rule.two-two.name: "2=2"
  rule.two-two.description: "2どうしを2本でつなぐと、両方が完成して孤立します。島がその2つだけの問題でなければ、2どうしの橋は1本以下です。向かい合う2つの2を探しましょう。"
  rule.two-two.example: "この四角形では、4辺すべてで同じことがいえます。"
  rule.two-two.near-miss: "3は2から2本かかってもまだ1本必要なので、この2つは孤立しません。"

  rule.wall.name: "壁"
  rule.wall.description: "グループの出口をすべて横切る橋は、グループを孤立させるので、かけられません。隅のそばや辺に沿って走る、長い道を探しましょう。"
  rule.wall.example: "2行目と4行目の4つの島には外への道が2つあり、どちらも3行目を横切ります。"
  rule.wall.near-miss: "ここでは数えるだけでr1c5-r4c5に橋がかかり、r3c2-r3c7は単なる交差でふさがれます。"

  rule.walling-option.name: "最後の出口"
  rule.walling-option.description: "橋をかけると、横切る道や、完成した島の道がふさがれます。ある道を使わないと、グループの最後の出口をふさぐ橋が決まってしまうなら、その道は必ず使います。2～3個の出口が、すべて1つの島の近くにあるグループを探しましょう。"
  rule.walling-option.example: "3列目を下る橋は、1列目からの出口を2つ横切り、3つ目の出口の先の1も使い切ってしまいます。"
  rule.walling-option.near-miss: "この数字ではr1c1からr3c1へ2本かけられないので、もっとやさしい手筋でr1c1-r1c3に橋がかかります。"

  rule.what-if.name: "仮置き"
  rule.what-if.description: "直接の手筋が使えないときは、1つの道について仮定を1つ置き、そこから手筋で進めます。矛盾が出れば、その反対が確定します。あとに仮定を残さないので、これは当て推量ではなく理詰めです。よくある結末は、閉じこめられる島、出口をふさがれるグループ、2つのグループによる道の取り合い、残り本数が奇数の領域の4つです。空きに余裕がなく、1本の橋から次々に橋が決まる島から始めましょう。"
  rule.what-if.example: "r3c4の1は、左か右へかけられます。左へかけると、上の行の出口を1つ横切り、ほかの出口も使い切ってしまいます。"
  rule.what-if.near-miss: "r1c1が3、r1c3が5なら、数えるだけですべて決まります。"

  rule.wide-shortage.name: "広い範囲の不足"
  rule.wide-shortage.description: "7個以上の島にまたがる「不足」です。使える道をたどり、橋を受ける島と出す島に、市松模様のように交互に印をつけます。小さな手筋が使えないときにだけ探しましょう。"
  rule.wide-shortage.example: "受ける島が4つ、出す島が3つで、これより小さな範囲では同じことを示せません。"
  rule.wide-shortage.near-miss: "左上が3と4なら、数えるだけで盤面全体が決まります。"

  rule.stairs-already-entered.name: "入り方が確定済み"
  rule.stairs-already-entered.description: "どの位置にも入るのは1回だけなので、そこへの移動が1つ決まれば、ほかの移動は使えません。"
  rule.stairs-already-entered.example: "位置0からも位置1からも、位置2への移動があります。"
  rule.stairs-already-entered.near-miss: "どの段でも上りと下りの行き先が同じなので、各位置へ入る移動は1つだけで、消すものがありません。"

  rule.stairs-already-left.name: "出方が確定済み"
  rule.stairs-already-left.description: "どの位置からも出るのは1回だけなので、一方の移動が決まれば、もう一方は使えません。"
  rule.stairs-already-left.example: "位置5に入る移動は4→5だけなので、位置4のもう一方の移動は使えません。"
  rule.stairs-already-left.near-miss: "ここではどの移動も、その位置にほかの移動がなくなってから決まります。"

  rule.stairs-dead-end.name: "進めない位置"
  rule.stairs-dead-end.description: "入る移動か出る移動のない位置があれば、ルートは存在しません。"
  rule.stairs-dead-end.example: "位置0は、移動先のどちらの行にもありません。"
  rule.stairs-dead-end.near-miss: "位置2が3なら、上ると位置0に着きます。"

  rule.stairs-early-loop.name: "早すぎる輪"
  rule.stairs-early-loop.description: "経路の終点から始点へ戻ると、輪ができます。すべての位置を通った後でなければ、その移動は使えません。経路が伸びるたびに、両端を見ましょう。"
  rule.stairs-early-loop.example: "位置2には位置6からしか入れず、位置2の移動の1つは、そこへすぐ戻ります。"
  rule.stairs-early-loop.near-miss: "位置2が7なら、そこから位置6へ戻る移動はありません。"

  rule.stairs-one-door.name: "ただ1つの出入り口"
  rule.stairs-one-door.description: "ルートは、階段のどの範囲にも入り、そして出ます。ある範囲へ入る移動か、そこから出る移動が1つだけなら、その移動に決まります。移動先がほとんど互いの中にある、いくつかの位置を探しましょう。"
  rule.stairs-one-door.example: "位置0から移動をたどると、4つの位置をぐるぐる回り、外へ出る移動は1つだけです。"
  rule.stairs-one-door.near-miss: "位置3が3なら、どちらの移動も4つの位置の外へ出るので、もっとやさしい手筋でルートが決まります。"

  rule.stairs-only-way-in.name: "ただ1つの入り口"
  rule.stairs-only-way-in.description: "ルートはすべての位置に入ります。そこへ入る移動が1つだけなら、その移動に決まります。向かってくる矢印の少ない位置を探しましょう。"
  rule.stairs-only-way-in.example: "位置2は、移動先の行に1回しか現れません。"
  rule.stairs-only-way-in.near-miss: "位置2が7なら、そのただ1つの出口から、各位置の出口が次々に1つに決まります。"

  rule.stairs-only-way-out.name: "ただ1つの出口"
  rule.stairs-only-way-out.description: "ルートはすべての位置から出ます。残る移動が1つだけなら、その移動に決まります。移動が1つ消えたら、その位置を見直しましょう。"
  rule.stairs-only-way-out.example: "1から上ってもどこへも進めないので、ルートは下ります。"
  rule.stairs-only-way-out.near-miss: "位置3が4なら、位置0に入る移動がありません。ルートが存在しないので、移動も決まりません。"

  rule.stairs-stays-put.name: "足踏み"
  rule.stairs-stays-put.description: "元の位置に戻る移動は新しい段を通らないので、階段が1段だけでないかぎり、ルートには入りません。1や、階段をちょうど1周する数字を探しましょう。"
  rule.stairs-stays-put.example: "この階段は、6段下るとちょうど1周です。1から上るのも足踏みです。"
  rule.stairs-stays-put.near-miss: "位置5が3なら、どちらの移動も位置1に着き、足踏みになる移動はありません。"

  rule.stairs-trapped.name: "閉じこめ"
  rule.stairs-trapped.description: "途中で閉じた輪や、出る移動のない範囲があれば、ルートは存在しません。"
  rule.stairs-trapped.example: "どの位置にも入り口と出口がありますが、位置0、2、3からの移動は、すべてこの3つの中にとどまります。"
  rule.stairs-trapped.near-miss: "位置2が5なら、そこから位置1へ進めます。"

  rule.stairs-visited-twice.name: "2回通る位置"
  rule.stairs-visited-twice.description: "2回入る位置や2回出る位置があれば、その移動の組み合わせはルートになりません。"
  rule.stairs-visited-twice.example: "仮定のもとで、2つの位置の入り口が1つずつになり、どちらも位置4からの移動です。"
  rule.stairs-visited-twice.near-miss: "ここでは仮定は不要で、移動が決まるたびに、競合する移動が消えます。"

  rule.stairs-what-if.name: "仮置き"
  rule.stairs-what-if.description: "直接の手筋が使えないときは、ある移動を使う、または使わないと仮定して、そこから手筋で進めます。矛盾が出れば、その反対が確定します。"
  rule.stairs-what-if.example: "移動が3つ決まった後は、入り口や出口が1つだけの位置がほかにありません。"
  rule.stairs-what-if.near-miss: "位置1が2なら、直接の手筋だけでルート全体が決まります。"
