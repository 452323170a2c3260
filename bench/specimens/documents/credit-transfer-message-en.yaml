locale: en_GB
form: xml
fields:
  message_id: {type: identifier, description: '', value: MSG-20270705-0042, also: {file_reference: identifies the whole message, msgId: ''}}
  end_to_end_id: {type: identifier, description: '', value: HAL-PAY-77310, also: {payment_reference: the id that travels with the transfer, e2e_ref: ''}}
  execution_date: {type: date, description: Requested day of payment, value: '2027-07-07', also: {pay_on: '', value_date: when the bank should pay}}
  debtor_name: {type: organization, description: '', value: Halcyon Sailcloth Ltd, also: {payer: whose account is debited, ordering_customer: ''}}
  debtor_iban: {type: identifier, description: '', value: GB00ZZNB99001244718820, also: {payer_account: '', from_account: IBAN the money leaves}}
  creditor_name: {type: organization, description: '', value: Tessitura Valbruna SpA, also: {beneficiary: who is paid, payee: ''}}
  creditor_iban: {type: identifier, description: '', value: IT00X0999911200000000583104, also: {beneficiary_account: '', to_account: IBAN that receives the money}}
  creditor_bic: {type: identifier, description: '', value: ZZALITM1, also: {beneficiary_bank_swift: '', receiving_bank_code: ''}}
  creditor_town: {type: text, description: '', value: Biella, also: {beneficiary_city: '', payee_location: town of the company being paid}}
  amount: {type: money, description: Instructed amount, value: 27416.4, also: {transfer_sum: '', paid_total: what is sent}}
  currency: {type: text, description: Of the transfer, value: EUR, also: {payment_ccy: '', transfer_currency: ''}}
  invoice_number: {type: identifier, description: The invoice being settled, value: FT-2027/1186, also: {remittance_doc: '', paid_invoice: ''}}
  ultimate_creditor: {type: organization, description: '', value: null, also: {final_beneficiary: 'a party behind the payee, if named', on_behalf_of_payee: ''}}
document: |2
  <?xml version="1.0" encoding="UTF-8"?>
  <!-- Fictitious payment -->
  <Document>
   <CstmrCdtTrfInitn>
    <GrpHdr><MsgId>MSG-20270705-0042</MsgId><CreDtTm>2027-07-05T15:22:09</CreDtTm><NbOfTxs>1</NbOfTxs>
     <InitgPty><Nm>Halcyon Group Treasury Ltd</Nm></InitgPty></GrpHdr>
    <PmtInf>
     <PmtInfId>RUN-27-188</PmtInfId><PmtMtd>TRF</PmtMtd>
     <ReqdExctnDt><Dt>2027-07-07</Dt></ReqdExctnDt>
     <Dbtr><Nm>Halcyon Sailcloth Ltd</Nm><PstlAdr><StrtNm>Loft Road</StrtNm><TwnNm>Lymington</TwnNm><Ctry>GB</Ctry></PstlAdr></Dbtr>
     <DbtrAcct><Id><IBAN>GB00ZZNB99001244718820</IBAN></Id><Ccy>GBP</Ccy></DbtrAcct>
     <DbtrAgt><FinInstnId><BICFI>ZZNBGB2L</BICFI><Nm>Needles Bank plc</Nm></FinInstnId></DbtrAgt>
     <CdtTrfTxInf>
      <PmtId><InstrId>000188-1</InstrId><EndToEndId>HAL-PAY-77310</EndToEndId></PmtId>
      <Amt><InstdAmt Ccy="EUR">27416.40</InstdAmt></Amt>
      <IntrmyAgt1><FinInstnId><BICFI>ZZMKDEFF</BICFI></FinInstnId></IntrmyAgt1>
      <CdtrAgt><FinInstnId><BICFI>ZZALITM1</BICFI><Nm>Banca Alpestre</Nm><PstlAdr><TwnNm>Torino</TwnNm></PstlAdr></FinInstnId></CdtrAgt>
      <Cdtr><Nm>Tessitura Valbruna SpA</Nm><PstlAdr><StrtNm>Via dei Telai</StrtNm><TwnNm>Biella</TwnNm><Ctry>IT</Ctry></PstlAdr></Cdtr>
      <CdtrAcct><Id><IBAN>IT00X0999911200000000583104</IBAN></Id></CdtrAcct>
      <RmtInf><Strd>
       <RfrdDocInf><Nb>FT-2027/1186</Nb><RltdDt>2027-06-04</RltdDt></RfrdDocInf>
       <RfrdDocAmt><DuePyblAmt Ccy="EUR">28110.00</DuePyblAmt><CdtNoteAmt Ccy="EUR">693.60</CdtNoteAmt></RfrdDocAmt>
      </Strd></RmtInf>
     </CdtTrfTxInf>
    </PmtInf>
   </CstmrCdtTrfInitn>
  </Document>
